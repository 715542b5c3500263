"""Time and memory to make an environment from a large table: `python benchmarks/importing.py [ROWS]`.

The table is like a shop's list of laptops: 13 columns in Windows-1252, with units, decimal commas and no ids. Each
reader runs in a process of its own. pandas only splits the text into cells, as a yardstick of the machine.
"""

import csv
import random
import subprocess
import sys
import tempfile
from pathlib import Path

MEASURE = """
import resource, sys, time, warnings
warnings.simplefilter("ignore")
start = time.perf_counter()
{}
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20)
"""
READERS = {
    "pandas.read_csv": "import pandas; pandas.read_csv(sys.argv[1], encoding='cp1252')",
    "gym.make and reset": "import gymnasium, shopsim; gymnasium.make('shopsim/Shop-v0', catalog=sys.argv[1]).reset()",
}
HEADER = "Maker,Model Name,Category,Screen Size,Screen,CPU,RAM,Storage,GPU,OS,OS Version,Weight,Price (Euros)"


def laptop(rng):
    ram, pick = rng.choice((2, 4, 6, 8, 12, 16, 32)), rng.choice
    return (
        f"Marqué {rng.randrange(19)}",
        f"{pick(('Slate', 'Orbit', 'Ridge', 'Aero'))} {rng.randrange(20_000)}",
        pick(("Notebook", "Notebook", "Notebook", "Ultrabook", "Gaming", "Netbook", "Workstation", "2 in 1")),
        f'{pick((11.6, 12.5, 13.3, 14.0, 15.6, 17.3))}"',
        f"{pick(('', 'IPS Panel ', 'Touchscreen '))}{pick(('1366x768', '1920x1080', '2560x1440', '3840x2160'))}",
        f"{pick(('Core x3', 'Core x5', 'Core x7', 'Lite'))} {rng.randrange(60, 90)}00U {rng.randrange(11, 32) / 10}GHz",
        f"{ram}GB",
        pick(("128GB SSD", "256GB SSD", "512GB SSD", "1TB HDD", "256GB SSD +  1TB HDD", "64GB Flash Storage")),
        f"{pick(('Prism HD', 'Prism UHD', 'Vertex GT', 'Raster RX'))} {rng.randrange(40, 110)}0",
        pick(("Windows", "Windows", "Linux", "No OS", "macOS", "Mac OS")),
        pick(("10", "7", "")),
        f"{rng.randrange(70, 470) / 100}{pick(('kg', 'kg', 'kgs'))}",
        f"{174 + ram * 60 + rng.expovariate(1 / 500):.2f}".replace(".", ","),
    )


def main(rows):
    with tempfile.TemporaryDirectory() as folder:
        path, rng, seconds = Path(folder, "laptops.csv"), random.Random(0), []
        with path.open("w", encoding="cp1252", newline="") as file:
            file.write(HEADER + "\n")
            csv.writer(file).writerows(laptop(rng) for _ in range(rows))
        print(f"{rows:,} rows, {path.stat().st_size / 2**20:.0f} MB")
        # So that compiling the rules is not timed.
        subprocess.run([sys.executable, "-c", READERS["gym.make and reset"].replace("sys.argv[1]", "None")], check=True)
        for name, code in READERS.items():
            taken, gigabytes = subprocess.check_output([sys.executable, "-c", MEASURE.format(code), path]).split()
            seconds.append(float(taken))
            print(f"{name}: {seconds[-1]:.1f} s ({seconds[-1] / seconds[0]:.1f} times), {float(gigabytes):.2f} GB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
