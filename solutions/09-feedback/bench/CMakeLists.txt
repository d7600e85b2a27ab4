motes_benchmark(feedback feedback.cpp tasks-09-feedback)
