"""What a game may ask for before it is refused. docs/safety.md states these."""

MOST_CARDS = 50_000  # in a game, copies included
MOST_TEXT_BYTES = 32 * 1024 * 1024  # one text file, or a workbook unpacked
MOST_VALUES = 1_000_000  # in one file: cells of a spreadsheet, or YAML values with aliases written out
MOST_LINES = 2_000_000  # in one text file
MOST_FONT_BYTES = 128 * 1024 * 1024  # a web font, unpacked
MOST_UPLOAD_BYTES = 50 * 1024 * 1024  # one file given to the editor
MOST_PASTED_ROWS = 200  # new ones, in one paste
MOST_UNDO_STEPS = 500
MOST_UNDO_BYTES = 256 * 1024 * 1024  # of the files that those steps keep
MOST_PULL_SECONDS = 60  # for one Google Sheet
MOST_TRANSLATIONS = 200_000  # entries in one PO file
MOST_PLAYERS = 100
MOST_NESTING = 64
MOST_PIXELS = 150_000_000
MOST_ITEMS = 100_000  # in a list or a string that an expression makes
MOST_STEPS = 5_000_000  # list items and loop turns that a game's expressions may work through
STEPS_FOR_EACH_CARD = 2_000  # on top of MOST_STEPS
LONGEST_EXPRESSION = 10_000  # characters
LONG_TEXT = 5_000  # characters in one box
MOST_LONG_TEXT = 2_000_000  # characters of such texts in one component
MOST_BOXES = 20_000  # on one card or sheet
BOXES_FOR_EACH_SECTION = 50  # on top of MOST_BOXES
MOST_PASSES = 8  # layouts of one component, while its page numbers and credits settle
MOST_PARTS = 99  # cards that one card's text may go on to
MOST_PAGES = 500  # in one sheet or booklet
