// What a student's file may use without including it. Motes and the editor both read this first.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include "framework/not_started.hpp"
