//! Faulty and excessive level files are refused, with the place and the cause.

use super::{in_hall, try_build};

fn refusal(text: &str) -> String {
    try_build(0, text).map(drop).expect_err(text)
}

#[test]
fn an_error_gives_the_line_the_column_and_a_way_to_mend_it() {
    for (line, expected) in [
        ("MONSTER: \"jakal\", random", "column 10: there is no monster named \"jakal\"; did you mean \"jackal\"?"),
        ("MONSTR: random, random", "column 1: there is no statement \"MONSTR\"; did you mean \"MONSTER\"?"),
        ("OBJECT: ('!', \"dagger\")", "column 15: there is no item of that class named \"dagger\""),
        ("TRAP: \"pit\" (1,1)", "column 13: expected \",\", but found \"(\""),
        ("GOLD: 1, $nowhere", "column 10: $nowhere has not been set"),
        ("$n = 1 GOLD: 1, $n", "column 17: $n holds a number, and a coordinate is needed here"),
        ("DOOR: ajar, (1,1)", "column 7: expected one of open, closed, locked, nodoor, broken, but found \"ajar\""),
        ("MESSAGE: \"\x1b[2J\"", "column 10: this text has no closing quote"),
        ("GOLD: 99999999999, random", "column 7: a number is at most 1000000"),
        ("LOOP [2] {", "column 11: expected a statement, but found the end of the file"),
        ("GEOMETRY: left, top MAP", "column 21: this MAP has no ENDMAP"),
    ] {
        let error = refusal(&format!("LEVEL: \"a\"\n{line}"));
        assert!(error.starts_with(&format!("test.des line 2, {expected}")), "{error}");
    }
    assert!(
        refusal("MAZE: \"a\", ' '\nGEOMETRY: left, top\nMAP\n..\n.?\nENDMAP")
            .contains("line 5, column 2: '?' stands for no terrain")
    );
    assert_eq!(refusal("# nothing\n"), "test.des: has no MAZE or LEVEL");
}

#[test]
fn the_limits_hold() {
    assert!(refusal(&" ".repeat(luckstone_des::MAX_FILE_BYTES + 1)).contains("larger than the limit"));
    for opening in ["IF [1] {", "[50%]: ", "GOLD: (", "TERRAIN: grow(", "TERRAIN: complement "] {
        let (start, repeated) = opening
            .split_once(": ")
            .filter(|_| !opening.starts_with('['))
            .map_or((String::new(), opening), |(start, rest)| (format!("{start}: "), rest));
        assert!(refusal(&in_hall(&(start + &repeated.repeat(5000)))).contains("at most 32 deep"), "{opening}");
    }
    for endless in ["LOOP [1000000] { LOOP [1000000] { } }", "FOR $i = 0 TO 1000000 { WALLIFY }"] {
        assert!(refusal(&in_hall(endless)).contains("more than the limit of 20000 steps"));
    }
}
