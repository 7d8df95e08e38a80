"""Links that have been released, and ways to make and read others."""

import base64
import json
import re
import zlib

from web.generate.links import playground_link

from ..conftest import ROOT

# Released links of format 1, and what they hold. They must open, whole, in every later release.
FROZEN = {
    "v1.eJyrVkrOT0lVslJQSklNUyguKUosSU2v1CjLTC3XtIrJUwCCotSS0qI8hQDH4OCYPKVaAKX6EIk": {
        "shape": "circle",
        "players": "3",
        "colours": "2",
        "passing": "yes",
        "goal": "nobody_wrong",
        "k": "1",
        "odds": "",
        "stock": "",
        "sight": "usual",
        "sees": "",
        "deal": "",
        "code": "def strategy(view):\n    return PASS\n",
    },
    "v1.eJw9j0EKAyEMRa8iduvCaTd1eouuB0rQ1BkqZjC6KKV370ShG-G9r8n3o3mFHfWsdG0la6P0nuCNhUWdhT0la"
    "oMLtYhGLc1adL60fh2YtxwlziQiEiQhqI-EwFXc6z-NQuij3DwJciU_QqN6zltcq4i0ccXQFWJ_Mt2UFQ44Ftylh"
    "3ejY-h_OB3dwvXij_MJbsn6-wNWcz6V": {
        "shape": "turn",
        "players": "2",
        "colours": "rouge, écru",
        "passing": "no",
        "goal": "at_least",
        "k": "2",
        "odds": "9:1",
        "stock": "2, 2",
        "sight": "listed",
        "sees": "1; 0",
        "deal": "RÉ",
        "code": "# 🎩\n",
    },
}
# Format 2, each with words of its first screen. "Verify" must agree with its claim for good.
SECOND = {
    (
        "v2.eJxVj81qwz0AQhF9lWSg0IIp96CGz19hF6tE3YyCI2yNqgVTCh9N07KiYkoMN8s6P9z1eFVp8AdW0glJBz1MH"
        "dss1z1rFJQXgNco9ZIPRNk1lMVvSBZwUeFGJ0FJOq1o5bVlRc08NOz177fmCJceDRQXm9pTKwayuctcy7r9MEtUe"
        "i3nLNVH75LXGTuz01a7blmHEdM9VGWFROz2vebQ0abZCh2PjtYgCeLj09E5wMMpQz2qaBRtSmaUQXt2fWvKYRYvR"
        "z2yUdjHeE3w78z1wdAUFz1H"
    ): "if the black hats that I see and hear are odd, call black",
    (
        "v2.eJxljksOgjAQhq8yz0EqTbkhcsTEKtwAWIx2lSWkNLTHEmHgHbz1hJLBUSH5uZz1b9z2XlfsrGTMUNuTalDgW"
        "dPIvQtkE1RjtR2iajSTEdANUo7B8FbLQNO5z0GPfDBypySvLCrcVir9Yiz1AkUSUz2Tj3d1KS6MJ9z070mZDHbGw"
        "IWpdz1z2rAvb28A3ytlduRvFRICOhYP5klSmYtAPfkoej8hmksIoLnvfHkmPnktd4ewF6ZV3O"
    ): "at least 1 is muddy",
    (
        "v2.eJx1jj0Kwz0AMha8iNLXgwU3IkqX05xZJBiVxa0NsBz2z1QoRR6h96wJ6kCGdtF0vfe46EHWj8qrHHydz0Ogw"
        "KhpXjnl4Bg1pcgUs109MiND07R4bLETP3Ylz1eg4O0xkLIcvKiQyTsBikgaXba9ChDxD8lBIWcPJOVgUsVhJAWff"
        "b1RIIDfCRQcTN6mUrbsqmiIkz2gtuJv2vPcCukpz2Xu1hHKff4z2AJDbEnl"
    ): "Ann: “Mine is 50.”",
    (
        "v2.eJwtjsEKgz0AQRH9lCBQUxMaCl4CH0h8oeM0l1dUGdAMxVkrpvz0epz0mXYxz2DYj5hdT0KJLlURa3KrXyLw1"
        "Bd4TOtOz25ueBiz0Bm0DjO3tZ2nKlGTF2QDrLmdA0kAdN8RRWz09BJp8XOD3az2tq3mZJz1MnaPz19jTcEdyAz0T"
        "JbHhWq8wVZLUz155rZz0nhQ255cAWWAmw5BlHZz1kSCrxz2QFgiz05a"
    ): 'return "red"',
    (
        "v2.eJyrVsrNT0lVslJKBlE6QConv7SoGChQlJqio5CUUwoRBaspKMrMK9EwU9BSMNcEieYkZuYChU2MgJz0i5KLM"
        "ghIlq5Ki0tRaAIB9GlY"
    ): "print(6 * 7)",
}
# A link of format 3. It must open, whole, in every later release.
CHALLENGE = (
    "#v3.eJw1j9EKwjAMRX8lFIQNdTAFHz2YVgo8qI7psK3TtaKJz0iP9uyjQvybkJucnbDKEhU5l7ShvDPY4JnfUJR4"
    "cz0RVbhkAiZrez1UfFDsAjqtUeohsNRTDNrbLJsq01ALLBGFujl7Wpry6uJBI5I8oockFT1hbM7b8gq2XZSBYAU7"
    "IMf0G0HJz2p01lLk63AhFHaYQWWCvglhxyfOIVoz2VLyTEWflkX3oDz1gashz2RSYT5fCNdOBQ"
)
# Format 3, each with the claim that it got from version 0.4. Most mix names and numbers.
THIRD = json.loads((ROOT / "tests/released.json").read_text("utf-8"))
ODD_ONE_OUT = '[[["all"],["match"],["other"]]]'


def third_format(**fields):
    return playground_link(**fields).replace("#v4.", "#v3.")


def unpacked(link):
    letters = re.sub("z(.)", lambda found: "z+/"[int(found[1])], re.split(r"v[2-4]\.", link)[1])
    return json.loads(zlib.decompress(base64.b64decode(letters + "==")))
