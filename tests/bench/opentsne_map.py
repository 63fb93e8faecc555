"""openTSNE's default map, on one thread. Usage: opentsne_map.py COLUMNS, with rows of float32 as its input."""

import json
import sys
import time

import numpy as np
import openTSNE

x = np.frombuffer(sys.stdin.buffer.read(), np.float32).reshape(-1, int(sys.argv[1])).astype(float)
began = time.process_time()
points = openTSNE.TSNE(random_state=1).fit(x)
print(json.dumps({"ms": 1000 * (time.process_time() - began), "value": points.tolist()}))
