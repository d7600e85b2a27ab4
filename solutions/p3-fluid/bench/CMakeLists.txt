motes_benchmark(fluid growth.cpp tasks-p3-fluid)
