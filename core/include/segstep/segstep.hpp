// The segstep library. Indices here count from 0; everything shown to people counts from 1.
#pragma once

#include "segstep/document.hpp"
#include "segstep/error.hpp"
#include "segstep/geometry.hpp"
#include "segstep/log.hpp"
#include "segstep/scene.hpp"
#include "segstep/search.hpp"
#include "segstep/settings.hpp"
#include "segstep/shape.hpp"
#include "segstep/step.hpp"
#include "segstep/trace.hpp"
