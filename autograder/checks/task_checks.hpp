// Checks in a task's own types. Each becomes a Check, whose cases are plain numbers.
//
//     task(checks, &Tasks::viscous_drag, "force")
//         .check("opposes the motion")
//         .example({3, 0, 4}, 0.5)
//         .cases(8, [](Any& any) { return Inputs{any.vector3(1, 50), any.size(0.1, 5)}; })
//         .obeys("drag never adds energy",
//                [](Vec3 force, Vec3 velocity, double) { return dot(force, velocity) <= 0; });
#pragma once

#include <span>

#include "autograder/checks/checks.hpp"
#include "autograder/checks/packing.hpp"

namespace motes {

/// The arguments of one case. Write it with braces, which draw them from left to right.
template <class... Types>
struct Inputs {
    Inputs(const Types&... arguments) { (packed.add(arguments), ...); }
    Packer packed;
};

/// The part of TaskChecks that does not depend on types, and so is compiled only once.
class CheckDraft {
public:
    /// `callbacks` says which parameters of the `member`th task are functions. `inputs` holds one
    /// value of each input's type, and `own_names` names the last of them.
    CheckDraft(Checks& checks, const char* header_names, std::size_t member,
               std::initializer_list<bool> callbacks, std::initializer_list<Values> inputs,
               const char* own_names);
    CheckDraft(const CheckDraft& other);
    ~CheckDraft();

    Check& check() const { return *check_; }
    const char* header_names() const { return header_names_; }

    /// A copy that is one of the assignment's checks.
    CheckDraft added(const std::string& name, double share) const;
    Values named(const Packer& inputs) const;
    void cases(int count, const DrawAny& draw, bool is_stretched) const;
    /// `result` holds a value of the type that `run` returns.
    void runs(const std::function<Values(const Module&, const Values&)>& run, const Packer& result,
              const char* names) const;

private:
    Checks* checks_;
    const char* header_names_;
    std::vector<std::string> input_names_;
    std::shared_ptr<Check> check_;
};

/// Checks of a task that is given `Types` and returns a `Result`. What is said before `check`
/// holds for every check that is then made from it; what is said after, for that one alone.
template <class Result, class... Types>
class TaskChecks {
public:
    /// `run(module, inputs)` returns the Result.
    template <class Run>
    TaskChecks(const CheckDraft& draft, const Run& run, const char* result_names) : draft_(draft) {
        draft.runs([run](const Module& module,
                         const Values& in) { return Packer().add(run(module, in)).values(); },
                   Packer(draft.header_names()).add(Result{}), result_names);
    }

    /// A task's points are divided among its checks in proportion to their shares.
    TaskChecks check(const std::string& name, double share = 1) const {
        return TaskChecks(draft_.added(name, share));
    }

    /// A hand-picked case. The first to fail is the one that a student sees, so start simple.
    TaskChecks example(const Types&... arguments) const { return example(Inputs{arguments...}); }
    TaskChecks example(const Inputs<Types...>& inputs) const {
        draft_.check().example(draft_.named(inputs.packed));
        return *this;
    }

    /// Cases drawn from a seed: `count` public ones, and twice as many hidden ones when grading.
    /// `draw(any, more...)` returns Inputs of exactly the task's types. If `any` is an Any, and no
    /// mere Random, small and large values are tried too: see Check::cases_of_any_size.
    template <class Draw, class... More>
    TaskChecks cases(int count, Draw draw, More... more) const {
        const auto packed = [=](Any& any) {
            const Inputs<Types...>& inputs = draw(any, more...);
            return inputs.packed.values();
        };
        draft_.cases(count, packed, !std::is_invocable_v<Draw, Random&, More...>);
        return *this;
    }

    /// A hand-picked case among those small and large values.
    TaskChecks extreme(const Types&... arguments) const {
        draft_.check().extreme(draft_.named(Inputs{arguments...}.packed));
        return *this;
    }

    /// Judges what `measure` makes of the result, such as a sorted copy or one part of it. Like a
    /// law and an observation, it takes the result, and then all of the inputs or none.
    template <class Measure>
    auto measures(Measure measure, const char* result_names = "") const {
        const auto run = [measure, first = draft_.check().run](const Module& module,
                                                               const Values& in) {
            return about(measure, in, first(module, in));
        };
        using Measured = decltype(about(measure, {}, {}));
        return TaskChecks<Measured, Types...>(draft_, run, result_names);
    }

    /// The judge asks only about finite results, with lists as long as the reference's.
    template <class Holds>
    TaskChecks obeys(const std::string& statement, Holds holds) const {
        draft_.check().obeys(statement, [holds](const Values& in, const Values& out) {
            return about(holds, in, out);
        });
        return *this;
    }

    /// For a task with many right answers: the laws decide, and the reference's numbers do not.
    TaskChecks by_laws_alone() const {
        draft_.check().by_laws_alone();
        return *this;
    }

    /// A number may be off by `relative` times the greatest expected number of its vector or list,
    /// or times `scale` if that is more. The scale is a number or a function of the inputs.
    /// Without one it is the greatest real input, and without any of this `relative` is 1e-5.
    template <class Scale>
    TaskChecks within(double relative, Scale scale) const {
        draft_.check().within(relative, [scale]([[maybe_unused]] const Values& in) -> double {
            if constexpr (std::is_arithmetic_v<Scale>) {
                return scale;
            } else {
                return with_inputs(scale, in);
            }
        });
        return *this;
    }
    TaskChecks within(double relative) const {
        draft_.check().within(relative);
        return *this;
    }

    /// A sentence about a failing case that no known mistake explains, or "".
    template <class Sentence>
    TaskChecks observes(Sentence sentence) const {
        draft_.check().observes([sentence](const Values& in, const Values& out) -> std::string {
            return about(sentence, in, out);
        });
        return *this;
    }

    /// Calls `function(first..., inputs...)`.
    template <class Function, class... First>
    static auto with_inputs(const Function& function, const Values& in, const First&... first) {
        // Only braces unpack the arguments in order, and only a constructor takes braces.
        struct Call {
            Call(const Function& function, const First&... first, const Types&... arguments)
                : returned(function(first..., arguments...)) {}
            std::invoke_result_t<Function, const First&..., const Types&...> returned;
        };
        [[maybe_unused]] Unpacker inputs(in);
        return Call{function, first..., inputs.take<Types>()...}.returned;
    }

private:
    explicit TaskChecks(const CheckDraft& draft) : draft_(draft) {}

    template <class Function>
    static auto about(const Function& function, const Values& in, const Values& out) {
        const auto result = Unpacker(out).take<Result>();
        if constexpr (requires { function(result); }) {
            return function(result);
        } else {
            return with_inputs(function, in, result);
        }
    }

    CheckDraft draft_;
};

/// How a case holds an argument.
template <class Parameter>
struct Held {
    using Type = Parameter;
};
template <class Item>
struct Held<std::span<const Item>> {
    using Type = std::vector<Item>;
};

template <class T>
concept Callback = std::is_pointer_v<T> || requires {
    &T::operator();
};

template <class Result, class... Types, class Tasks, class Returned, class... Parameters,
          class Probe>
auto checks_through(Checks& checks, Returned (*Tasks::*function)(Parameters...), Probe probe,
                    const char* result_names, const char* own_names) {
    using Typed = TaskChecks<Result, Types...>;
    const Tasks table{};
    const std::size_t offset =
        reinterpret_cast<const char*>(&(table.*function)) - reinterpret_cast<const char*>(&table);
    const CheckDraft draft(checks, Tasks::motes_names, offset / sizeof(table.*function),
                           {Callback<std::decay_t<Parameters>>...},
                           {Packer(Tasks::motes_names).add(Types{}).values()...}, own_names);
    const auto run = [probe](const Module& module, const Values& in) {
        return Typed::with_inputs(probe, in, module.tasks<Tasks>());
    };
    return Typed(draft, run, result_names);
}

/// Checks that call a task with their cases. Inputs, and the fields of a struct, have the names
/// that the header gives them; `result_names` is for a result that is no struct.
template <class Tasks, class Result, class... Parameters>
auto task(Checks& checks, Result (*Tasks::*function)(Parameters...),
          const char* result_names = "") {
    const auto call = [function](const Tasks& code, const auto&... arguments) {
        return (code.*function)(arguments...);
    };
    return checks_through<Result, typename Held<std::decay_t<Parameters>>::Type...>(
        checks, function, call, result_names, "");
}

/// Checks that call `probe(code, inputs...)`, which makes callbacks or runs a loop, and judges
/// nothing. Its inputs are the task's first parameters, callbacks left out, and then those of its
/// own, named as in "a, b". A struct of its own needs a name for each field.
template <class Member, class Probe>
requires(!std::is_convertible_v<Probe, const char*>) auto task(Checks& checks, Member function,
                                                               Probe probe,
                                                               const char* result_names = "",
                                                               const char* own_names = "") {
    return [&]<class Result, class Code, class... Types>(std::function<Result(Code, Types...)>*) {
        return checks_through<Result, std::decay_t<Types>...>(checks, function, probe, result_names,
                                                              own_names);
    }(static_cast<decltype(std::function{probe})*>(nullptr));
}

}  // namespace motes
