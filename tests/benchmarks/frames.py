"""How long the display's frames take: `python -m tests.benchmarks.frames`.

The ends of two six-player games are shown at 60 frames a second, with the bell ringing now and then. A
frame's time covers layout, rasterising and painting, but not the copy to the monitor. Frames that paint
nothing are left out. The yardstick is one plain copy of a whole screen.
"""

import statistics
import timeit

from appliance.display.measure import frame_times


def _copy_ms(size):
    import pygame

    source, target = pygame.Surface(size), pygame.Surface(size)
    return min(timeit.repeat(lambda: target.blit(source), number=20, repeat=5)) / 20 * 1000


def main():
    print(f"{'size':>10} {'frames':>7} {'median':>8} {'p95':>8} {'p99':>8} {'worst':>8}   p95 / screen copy")
    for size in ((800, 480), (1280, 720), (1920, 1080)):
        times = frame_times(size)
        cuts = statistics.quantiles(times, n=100)
        figures = " ".join(f"{ms:5.2f} ms" for ms in (cuts[49], cuts[94], cuts[98], max(times)))
        print(f"{size[0]:>5}x{size[1]:<4} {len(times):>7} {figures}   {cuts[94] / _copy_ms(size):.1f}")


if __name__ == "__main__":
    main()
