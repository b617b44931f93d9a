runs_avx2: bool
