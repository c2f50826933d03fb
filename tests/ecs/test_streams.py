from ecs_games.ecs.streams import Randomness, Stream


def draws(stream, count=4):
    return [stream.below(1000) for _ in range(count)]


def test_the_generator_is_splitmix64():
    stream = Stream(Randomness(states={"dice": 0}), "dice")
    assert [stream.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_and_a_name_give_these_values_for_ever():
    stream = Stream(Randomness(7), "maze")
    assert (draws(stream), stream.random(), stream.choice("abcdef")) == ([548, 635, 883, 459], 0.7858381073196095, "c")


def test_seeds_and_names_give_different_streams():
    streams = [Stream(Randomness(seed), name) for seed in (-1, 0, 1) for name in ("maze", "bot")]
    assert len({tuple(draws(stream)) for stream in streams}) == 6


def test_drawing_from_one_stream_leaves_the_others_alone():
    shared = Randomness(7)
    draws(Stream(shared, "bot"))
    assert draws(Stream(shared, "maze")) == draws(Stream(Randomness(7), "maze"))


def test_a_stream_asked_for_again_carries_on():
    shared = Randomness(7)
    halves = draws(Stream(shared, "maze"), 2) + draws(Stream(shared, "maze"), 2)
    assert halves == draws(Stream(Randomness(7), "maze"))


def test_below_gives_every_value_under_its_limit_and_no_other():
    stream = Stream(Randomness(), "dice")
    assert {stream.below(6) for _ in range(200)} == set(range(6))
