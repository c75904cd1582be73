"""Files, threads and memory, with nothing of cooking in them."""
