#include "baselines.hpp"

#include <boost/numeric/odeint/algebra/range_algebra.hpp>
#include <boost/numeric/odeint/stepper/euler.hpp>
#ifdef _OPENMP
#include <omp.h>

#include <boost/numeric/odeint/external/openmp/openmp_range_algebra.hpp>
#endif

#include "framework/parallel.hpp"

namespace motes::forces {
namespace {

namespace odeint = boost::numeric::odeint;

template <class Algebra>
std::function<void()> odeint_with(FlatState& state, Fall fall) {
    const auto rates = [fall](const FlatState& now, FlatState& rate, double /*t*/) {
        const std::size_t half = now.size() / 2;
        const double* v = now.data() + half;
        double* dx = rate.data();
        double* dv = rate.data() + half;
        parallel_for(half / 3, [=](std::size_t i) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const std::size_t j = 3 * i + axis;
                const double velocity = v[j];
                dx[j] = velocity;
                dv[j] = (axis == 1 ? -fall.g : 0) - fall.damping * velocity;
            }
        });
    };
    using Stepper = odeint::euler<FlatState, double, FlatState, double, Algebra>;
    return [&state, fall, rates, stepper = Stepper{}]() mutable {
        stepper.do_step(rates, state, 0.0, fall.dt);
    };
}

}  // namespace

std::function<void()> hand_fused_euler(FlatState& state, Fall fall) {
    return [&state, fall] {
        double* x = state.data();
        double* v = x + state.size() / 2;
        parallel_for(state.size() / 6, [=](std::size_t i) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const std::size_t j = 3 * i + axis;
                const double velocity = v[j];
                x[j] += velocity * fall.dt;
                v[j] = velocity + ((axis == 1 ? -fall.g : 0) - fall.damping * velocity) * fall.dt;
            }
        });
    };
}

std::function<void()> odeint_euler(FlatState& state, Fall fall) {
#ifdef _OPENMP
    if (thread_count() > 1) {
        omp_set_schedule(omp_sched_static, 0);  // odeint leaves the schedule to its caller
        return odeint_with<odeint::openmp_range_algebra>(state, fall);
    }
#endif
    return odeint_with<odeint::range_algebra>(state, fall);
}

}  // namespace motes::forces
