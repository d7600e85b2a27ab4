// A lecture's demos, one after another, for the front of a hall.
#pragma once

#include <string>
#include <vector>

#include "tools/viewer/request/request.hpp"
#include "tools/viewer/ui/ui.hpp"

namespace motes {

class Slides {
public:
    /// Starts at `request.slide`. Throws InputError if the lecture has no demo.
    Slides(const Assignment& assignment, const DemoRequest& request);

    /// One press of the clicker. True if the demo must be opened anew.
    bool move(int direction);
    /// A Predict step's question is up, and its demo is not to be seen yet.
    bool holds_result() const { return !slides_[position_].question.empty(); }
    const DemoRequest& request() const { return slides_[position_].request; }
    std::size_t position() const { return position_; }
    std::string title() const;

    /// Takes the room that it needs off the top of `box`.
    void draw(const Ui& ui, Box& box) const;

private:
    /// A Predict step is two slides: its question, and then its demo with the answer.
    struct Slide {
        DemoRequest request;
        std::string heading;
        std::string question;
        std::string answer;
        std::size_t number = 0;
        std::string about;
    };

    std::string lecture_title_;
    std::vector<Slide> slides_;
    std::size_t position_ = 0;
};

}  // namespace motes
