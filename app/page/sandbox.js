// Where the user's code runs: in Workers, within a hidden frame that has an origin of its own, and so none of the page's
// storage. Both inherit the page's policy, which allows no connection. Chromium also gives such a frame a process of its
// own, so that code which uses up all memory takes only the frame with it.
const frame_patience_ms = 1500;  // the frame's own thread is idle, so if it says nothing for so long, it is gone
const pulse_interval_ms = 250;

// This runs in the frame. Each message brings a port, and one that asks for a Worker brings a second for the Worker itself.
function serve_in_frame() {
    let address = '';
    /** @type {Worker[]} They have started ahead of need. */
    const spares = [];
    onmessage = ({data, source, ports: [control, port]}) => {
        if (source !== parent) return;
        if (data.script) address = URL.createObjectURL(new Blob([data.script], {type: 'text/javascript'}));
        const worker = port && spares.shift();
        worker?.postMessage(data, [port]);
        if (worker) control.onmessage = () => worker.terminate();
        else control.postMessage(null);
        if (spares.length === 0) spares.push(new Worker(address));
    };
}

class Sandbox {
    /** @type {Set<UsersWorker>} */
    workers = new Set();
    is_gone = false;
    /** @type {Promise<void> | undefined} */
    pulse;
    element = Object.assign(document.createElement('iframe'), {hidden: true, srcdoc: `<script>(${serve_in_frame})()<${'/script>'}`});

    constructor() {
        this.element.sandbox.add('allow-scripts');
        const loaded = new Promise((resolve) => this.element.addEventListener('load', resolve));
        document.body.append(this.element);
        this.ready = Promise.all([unpacked('harness').text(), loaded]).then(([script]) => this.ask({script}));
    }

    /** @param {object} message @param {MessagePort[]} ports */
    post(message, ports) {
        this.element.contentWindow?.postMessage(message, '*', ports);
    }

    /** @param {object} message */
    ask(message) {
        const {port1, port2} = new MessageChannel();
        this.post(message, [port2]);
        return new Promise((resolve) => { port1.onmessage = resolve; }).then(() => port1.close());
    }

    /** If the frame no longer answers, this ends all its Workers. */
    check() {
        return this.pulse ??= this.ready.then(async () => {
            const silence = new Promise((resolve) => setTimeout(resolve, frame_patience_ms, true));
            this.is_gone ||= Boolean(await Promise.race([this.ask({}), silence]));
            this.pulse = undefined;
            if (!this.is_gone) return;
            this.element.remove();
            for (const worker of this.workers) worker.end('ran out of memory');
        });
    }
}

/** @type {Sandbox | undefined} */
let sandbox;

function current_sandbox() {
    return sandbox = sandbox && !sandbox.is_gone ? sandbox : new Sandbox();
}

// One process of the harness, as core/system/browser/workers.js uses it.
class UsersWorker {
    received = '';
    /** @type {string | undefined} */
    ending;
    on_news = () => {};
    #pipes = new MessageChannel();
    #control = new MessageChannel();
    #heard_ms = performance.now();
    /** @type {Sandbox | undefined} */
    #home;

    /** @param {{words: string[], files: Record<string, string>}} command */
    constructor(command) {
        this.#pipes.port1.onmessage = ({data}) => {
            if (typeof data !== 'string') return this.end(String(data?.ending));
            this.received += data;
            this.#heard_ms = performance.now();
            this.on_news();
        };
        this.#start(command);
    }

    /** @param {object} command */
    async #start(command) {
        let home;
        do await (home = current_sandbox()).check(); while (home.is_gone);
        if (this.ending) return;
        this.#home = home;
        home.workers.add(this);
        home.post(command, [this.#control.port2, this.#pipes.port2]);
    }

    /** @param {ArrayBuffer} bytes */
    send(bytes) {
        this.#heard_ms = performance.now();
        this.#pipes.port1.postMessage(bytes, [bytes]);
    }

    take() {
        const text = this.received;
        this.received = '';
        if (performance.now() - this.#heard_ms > pulse_interval_ms) {
            this.#heard_ms = performance.now();
            this.#home?.check();
        }
        return text;
    }

    /** @param {string} how */
    end(how) {
        this.ending ??= how;
        this.on_news();
    }

    stop() {
        this.end('was stopped');
        this.#control.port1.postMessage(null);
        this.#pipes.port1.close();
        this.#home?.workers.delete(this);
        this.#home?.check();
    }
}

Module.start_worker = (command) => new UsersWorker(command);
