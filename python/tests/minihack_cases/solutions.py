"""Each family of tasks is won as it is on NLE, where these cases pass too."""

from pathlib import Path

import pytest
from minihack import LevelGenerator, RewardManager
from minihack.envs import boxohack
from nle import nethack
from pilot import LAVA, SHUT_DOORS, Pilot

WON = 2
PRAY = chr(nethack.Command.PRAY)
SOKOBAN_1B = (
    "lljlllljjjjlljjjhhhkhljllkhhhhlllllkkhhhjkllljjhhhhhhlllkkljhjjllkhhhhhhlllllkkljljhhhhhhhhhjhklllll"
    "lllkkkkkljlllkkhjljhhhkhjjjjljhhhhhhhhjhkkjllllllllkkkklkljllkkhjljhhhkhjjjjljhhhhhhhhjhkkkjjlllllll"
    "lkkkklllkkkhhjjljhkhjjjjljhhhhhhhhjhkkkkjjjllllllllkkkkkkhhhhhjjlkhkllllljlllkkhhjjljhkhjjjjljhhhhhh"
    "hhjhkkkkkjjjjllllllllkkkkkkhhhhjjlkhklllljlllkkhhjjljhkhjjjjljhhhhhhhhjhkkkkkkkk"
)


def using(symbol, keys):
    def plan(pilot):
        pilot.type(keys.format(pilot.take(symbol)))

    return plan


def standing_on(symbol, keys):
    def plan(pilot):
        pilot.stand_on(symbol)
        pilot.type(keys)

    return plan


def unlock(pilot):
    pilot.type(",")
    if not pilot.env.key_in_inventory("key"):
        pilot.visited |= pilot.terrain(*SHUT_DOORS)
        pilot.go(lambda: pilot.showing("("))
        pilot.type(",")
    pilot.visited -= pilot.terrain(*SHUT_DOORS)
    pilot.leave()


def float_over(symbol, keys):
    def plan(pilot):
        using(symbol, keys)(pilot)
        pilot.ground += (LAVA,)
        pilot.leave()

    return plan


def bounce(symbol, keys):
    """From the far side of the room, where the ray is spent before it is back."""

    def plan(pilot):
        letter = pilot.take(symbol)
        pilot.go(lambda: {min(pilot.floor())})
        pilot.type(keys.format(letter) * 4)

    return plan


def freeze_over(pilot):
    letter = pilot.take("/(")
    is_horn = b"horn" in pilot.seen["inv_strs"].tobytes()
    pilot.go(lambda: {(x - 1, y) for x, y in pilot.terrain(LAVA)})
    pilot.type(f"a{letter}yl" if is_horn else f"z{letter}l")
    pilot.leave()


def slay(pilot):
    letter = pilot.take("/")
    while not any(x - pilot.here[0] < 7 for x, _ in pilot.showing("H")):
        pilot.type("l")
    pilot.type(f"z{letter}l")
    pilot.leave()


def quest(pilot):
    pilot.go(lambda: {(x - 1, y) for x, y in pilot.terrain(LAVA)})
    pilot.type(f"z{pilot.env.key_in_inventory('wand')}l")
    pilot.leave()


def remember(pilot):
    fork = "kkk" if pilot.showing("j") else "jjj"
    pilot.type("l" * 7 + fork + "l" * 20)


def ford(pilot):
    pilot.go(lambda: {(x - 2, y) for x, y in pilot.showing("}")} - pilot.showing("`}"))
    bank = min(pilot.showing("}"))[0] - 1
    for x in (bank + 1, bank + 2):
        pilot.push({(x, 10)})
    pilot.leave()


def hold_the_corridor(pilot):
    """Meets the rats where they come one at a time."""
    pilot.go(lambda: {(30, 11)})
    for _ in range(100):
        x, y = pilot.here
        pilot.type("l" if (x + 1, y) in pilot.showing("r") or x <= 30 else "h")
    pilot.leave()


# With the least number of wins in six games: monsters and dice have their say.
TASKS = [
    ("Room-5x5", Pilot.leave, 6),
    ("Room-Dark-15x15", Pilot.leave, 6),
    ("Room-Ultimate-5x5", Pilot.leave, 4),
    ("Corridor-R2", Pilot.leave, 2),
    ("KeyRoom-S15", unlock, 3),
    ("MazeWalk-9x9", Pilot.leave, 6),
    ("MazeWalk-Mapped-15x15", Pilot.leave, 6),
    ("Labyrinth-Small", Pilot.leave, 6),
    ("ExploreMaze-Easy-Mapped", Pilot.leave, 6),
    ("HideNSeek-Mapped", Pilot.leave, 1),
    ("CorridorBattle", hold_the_corridor, 1),
    ("River-Narrow", ford, 1),
    ("Memento-Short-F2", remember, 5),
    ("Eat", standing_on("%", "ey"), 6),
    ("Pray", standing_on("_", PRAY + "y"), 6),
    ("Sink", standing_on("#", "qy"), 6),
    ("Wield", using(")", "w{}"), 6),
    ("Wear", using("[", "W{}"), 6),
    ("PutOn", using('"', "P{}"), 6),
    ("Zap", using("/", "z{}"), 6),
    ("Read", using("?", "r{}"), 6),
    ("ClosedDoor", Pilot.leave, 3),
    ("LockedDoor", Pilot.leave, 6),
    ("Levitate-Boots-Full", using("[", "W{}"), 6),
    ("Levitate-Ring-Full", using("=", "P{}r"), 6),
    ("Levitate-Potion-Full", using("!", "q{}"), 4),
    ("Freeze-Wand-Full", bounce("/", "z{}l"), 3),
    ("Freeze-Horn-Full", bounce("(", "a{}yl"), 3),
    ("Freeze-Lava-Full", freeze_over, 3),
    ("LavaCross-Levitate-Potion-Pickup-Full", float_over("!", "q{}"), 4),
    ("LavaCross-Levitate-Ring-Pickup-Full", float_over("=", "P{}r"), 6),
    ("WoD-Easy-Full", lambda pilot: pilot.type("llzfl"), 4),
    ("WoD-Medium-Full", slay, 4),
    ("Quest-Easy", quest, 3),
]


@pytest.mark.parametrize(("task", "plan", "least"), TASKS, ids=[task for task, _, _ in TASKS])
def test_a_task_is_won(task, plan, least):
    endings = [Pilot(task, seed).play(plan) for seed in range(6)]
    assert endings.count((1, WON)) >= least, endings


@pytest.mark.parametrize("task", ["MultiRoom-N4", "MultiRoom-N4-Locked", "MultiRoom-N4-Lava"])
def test_a_port_from_minigrid_is_won(task):
    pytest.importorskip("minigrid")
    assert Pilot(task, 0, max_episode_steps=1000).play(Pilot.leave) == (1, WON)


def test_the_wrong_fork_of_memento_squeaks():
    def forget(pilot):
        pilot.type("l" * 7 + ("jjj" if pilot.showing("j") else "kkk") + "l")

    assert Pilot("Memento-Short-F2", 0).play(forget) == (-1, WON)


def test_sokoban_pays_for_each_pit_and_for_the_stairs():
    reward = round(1 + 10 * 0.1 - (len(SOKOBAN_1B) - 1) * 0.001, 3)
    assert Pilot("Sokoban1b", 0).play(lambda pilot: pilot.type(SOKOBAN_1B)) == (reward, WON)


def test_boxoban_is_won_by_boulders_on_fountains(monkeypatch):
    (folder := Path("unfiltered/train")).mkdir(parents=True)
    (folder / "000.txt").write_text("; 0\n########\n#@ $ . #\n#  $  .#\n########\n\n")
    monkeypatch.setattr(boxohack, "LEVELS_PATH", ".")
    # NLE 1.3.0 asks whether the episode is over as it resets, which is before Boxoban has looked for its goals.
    monkeypatch.setattr(boxohack.BoxoHack, "_goal_pos_set", None, raising=False)
    assert Pilot("Boxoban-Unfiltered", 0).play(lambda pilot: pilot.type("lllhhjllll")) == (1.092, WON)


def test_each_kind_of_event_pays():
    level = LevelGenerator(map=".........\n|||||||||")
    level.set_start_pos((0, 0))
    level.add_object("apple", "%", (1, 0), "uncursed")
    level.add_object("dagger", ")", (2, 0), "cursed")
    level.add_gold(7, (3, 0))
    level.add_sink((4, 0))
    level.add_monster("lichen", place=(8, 0), args=("asleep", "hostile"))
    events = RewardManager()
    events.add_eat_event("apple", reward=1)
    events.add_wield_event("dagger", reward=2)
    events.add_message_event(["7 gold pieces"], reward=4)
    events.add_location_event("sink", reward=8)
    events.add_coordinate_event((40, 11), reward=16)
    events.add_kill_event("lichen", reward=32)
    pilot = Pilot("Skill-Custom", 0, des_file=level.get_des(), reward_manager=events)
    assert pilot.play(lambda pilot: pilot.type("leyl,wf" + "l" * 40)) == (63, WON)
