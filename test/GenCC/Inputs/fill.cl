kernel void fill(global int *Out) { Out[get_global_id(0)] = 7; }
