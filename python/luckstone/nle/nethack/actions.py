"""NLE's names for keys. Trained policies depend on the order of `ACTIONS` and `USEFUL_ACTIONS`."""

import enum


def M(c: str | int) -> int:
    """The key with Meta."""
    return 0x80 | (ord(c) if isinstance(c, str) else c)


def C(c: str | int) -> int:
    """The key with Control."""
    return 0x1F & (ord(c) if isinstance(c, str) else c)


class TextCharacters(enum.IntEnum):
    PLUS = ord("+")
    MINUS = ord("-")
    SPACE = ord(" ")
    APOS = ord("'")
    QUOTE = ord('"')
    NUM_0 = ord("0")
    NUM_1 = ord("1")
    NUM_2 = ord("2")
    NUM_3 = ord("3")
    NUM_4 = ord("4")
    NUM_5 = ord("5")
    NUM_6 = ord("6")
    NUM_7 = ord("7")
    NUM_8 = ord("8")
    NUM_9 = ord("9")
    DOLLAR = ord("$")


class CompassCardinalDirection(enum.IntEnum):
    N = ord("k")
    E = ord("l")
    S = ord("j")
    W = ord("h")


class CompassIntercardinalDirection(enum.IntEnum):
    NE = ord("u")
    SE = ord("n")
    SW = ord("b")
    NW = ord("y")


class CompassDirection(enum.IntEnum):
    N = ord("k")
    E = ord("l")
    S = ord("j")
    W = ord("h")
    NE = ord("u")
    SE = ord("n")
    SW = ord("b")
    NW = ord("y")


class CompassCardinalDirectionLonger(enum.IntEnum):
    N = ord("K")
    E = ord("L")
    S = ord("J")
    W = ord("H")


class CompassIntercardinalDirectionLonger(enum.IntEnum):
    NE = ord("U")
    SE = ord("N")
    SW = ord("B")
    NW = ord("Y")


class CompassDirectionLonger(enum.IntEnum):
    N = ord("K")
    E = ord("L")
    S = ord("J")
    W = ord("H")
    NE = ord("U")
    SE = ord("N")
    SW = ord("B")
    NW = ord("Y")


class MiscDirection(enum.IntEnum):
    UP = ord("<")
    DOWN = ord(">")
    WAIT = ord(".")


class MiscAction(enum.IntEnum):
    MORE = C("m")


class UnsafeActions(enum.IntEnum):
    HELP = ord("?")
    PREVMSG = C("p")


class Command(enum.IntEnum):
    EXTCMD = ord("#")
    EXTLIST = M("?")
    ADJUST = M("a")
    ANNOTATE = M("A")
    APPLY = ord("a")
    ATTRIBUTES = C("x")
    AUTOPICKUP = ord("@")
    CALL = ord("C")
    CAST = ord("Z")
    CHAT = M("c")
    CLOSE = ord("c")
    CONDUCT = M("C")
    DIP = M("d")
    DROP = ord("d")
    DROPTYPE = ord("D")
    EAT = ord("e")
    ENGRAVE = ord("E")
    ENHANCE = M("e")
    ESC = C("[")
    FIGHT = ord("F")
    FIRE = ord("f")
    FORCE = M("f")
    GLANCE = ord(";")
    HISTORY = ord("V")
    INVENTORY = ord("i")
    INVENTTYPE = ord("I")
    INVOKE = M("i")
    JUMP = M("j")
    KICK = C("d")
    KNOWN = ord("\\")
    KNOWNCLASS = ord("`")
    LOOK = ord(":")
    LOOT = M("l")
    MONSTER = M("m")
    MOVE = ord("m")
    MOVEFAR = ord("M")
    OFFER = M("o")
    OPEN = ord("o")
    OPTIONS = ord("O")
    OVERVIEW = C("o")
    PAY = ord("p")
    PICKUP = ord(",")
    PRAY = M("p")
    PUTON = ord("P")
    QUAFF = ord("q")
    QUIT = M("q")
    QUIVER = ord("Q")
    READ = ord("r")
    REDRAW = C("r")
    REMOVE = ord("R")
    RIDE = M("R")
    RUB = M("r")
    RUSH = ord("g")
    RUSH2 = ord("G")
    SAVE = ord("S")
    SEARCH = ord("s")
    SEEALL = ord("*")
    SEEAMULET = ord('"')
    SEEARMOR = ord("[")
    SEEGOLD = ord("$")
    SEERINGS = ord("=")
    SEESPELLS = ord("+")
    SEETOOLS = ord("(")
    SEETRAP = ord("^")
    SEEWEAPON = ord(")")
    SHELL = ord("!")
    SIT = M("s")
    SWAP = ord("x")
    TAKEOFF = ord("T")
    TAKEOFFALL = ord("A")
    TELEPORT = C("t")
    THROW = ord("t")
    TIP = M("T")
    TRAVEL = ord("_")
    TURN = M("t")
    TWOWEAPON = ord("X")
    UNTRAP = M("u")
    VERSION = M("v")
    VERSIONSHORT = ord("v")
    WEAR = ord("W")
    WHATDOES = ord("&")
    WHATIS = ord("/")
    WIELD = ord("w")
    WIPE = M("w")
    ZAP = ord("z")


class WizardCommand(enum.IntEnum):
    WIZDETECT = C("e")
    WIZGENESIS = C("g")
    WIZIDENTIFY = C("i")
    WIZLEVELPORT = C("v")
    WIZMAP = C("f")
    WIZWHERE = C("o")
    WIZWISH = C("w")


_KEYS: tuple[enum.IntEnum, ...] = (*CompassDirection, *CompassDirectionLonger, *MiscDirection, *MiscAction, *Command)
ACTIONS: tuple[enum.IntEnum, ...] = (*_KEYS, *TextCharacters)

NON_RL_ACTIONS = tuple(
    Command[name]
    for name in """ANNOTATE AUTOPICKUP CONDUCT EXTCMD EXTLIST GLANCE HISTORY KNOWN KNOWNCLASS OPTIONS OVERVIEW TELEPORT
    QUIT REDRAW SAVE SEEALL TRAVEL VERSION WHATDOES WHATIS""".split()
)

# Three keys are both commands and text, and are listed here as text.
USEFUL_ACTIONS: tuple[enum.IntEnum, ...] = (
    *(key for key in _KEYS if key not in (*NON_RL_ACTIONS, *TextCharacters)),
    *(key for key in TextCharacters if key in _KEYS),
    TextCharacters.SPACE,
)

_NAMES = {int(key): f"{type(key).__name__}.{key.name}" for key in reversed((*_KEYS, *UnsafeActions, *TextCharacters))}


def action_id_to_type(action: int) -> str:
    """Such as "CompassDirection.N"."""
    return _NAMES[action]
