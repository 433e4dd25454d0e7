// Does the ball hit the brick? It seems to work, but now and then the ball bounces off thin air.
function ballHitsBrick(ball, brick) {
  const apartInX = ball.x < brick.x - ball.r || ball.x > brick.x + brick.w + ball.r;
  const apartInY = ball.y < brick.y - ball.r || ball.y > brick.y + brick.h + ball.r;
  return !apartInX && !apartInY;
}
