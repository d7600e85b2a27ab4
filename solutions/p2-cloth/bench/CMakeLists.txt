motes_benchmark(cloth growth.cpp tasks-p2-cloth)
