"""What only a separate process can show."""

import os
import signal
import subprocess
import sys
import time

import pytest

import jointlca as jl
from simulated import LIFESTYLE_ITEMS


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | environment
    )


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_long_fit(threads):
    code = f"""
import signal, jointlca as jl
signal.signal(signal.SIGINT, signal.default_int_handler)
data, fit = jl.datasets.lifestyle(), jl.fit
try:
    print("ready", flush=True)
    fit(data, {LIFESTYLE_ITEMS}, 20, starts=50_000, threads={threads})
except KeyboardInterrupt:
    print("stopped")
"""
    with python(code) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            # The fit would take hours, so any limit tells the two outcomes apart.
            assert process.communicate(timeout=20)[0] == "stopped\n"
        finally:
            process.kill()


def test_the_portable_build_agrees(lifestyle_model):
    code = f"""
import sys, jointlca as jl
print(jl.fit(jl.datasets.lifestyle(), {LIFESTYLE_ITEMS}, 3).loglik, "jointlca._core" in sys.modules)
"""
    with python(code, JOINTLCA_PORTABLE="1") as process:
        loglik, is_portable = process.communicate()[0].split()
    assert is_portable == "True"
    assert float(loglik) == pytest.approx(lifestyle_model.loglik, abs=1e-7)


def test_help_needs_no_pandas():
    with python("import sys, jointlca.cli; print('pandas' in sys.modules)") as process:
        assert process.communicate()[0] == "False\n"


def test_every_public_name_exists():
    assert all(getattr(jl, name).__doc__ for name in jl.__all__)
