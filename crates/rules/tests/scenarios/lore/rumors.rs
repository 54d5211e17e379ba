use std::collections::BTreeSet;

use luckstone_content::Content;

use crate::scenario::Scenario;

#[test]
fn every_saying_is_said_once_and_fits_the_top_line() {
    let prose = &Content::classic().prose;
    let mut seen = BTreeSet::new();
    for line in
        [&prose.true_rumors, &prose.false_rumors, &prose.epitaphs, &prose.graffiti].iter().flat_map(|it| &it.lines)
    {
        assert!(line.is_ascii() && line.len() < 80 && seen.insert(line), "{line}");
    }
}

#[test]
fn a_blessed_cookie_tells_the_truth_a_cursed_one_lies_and_the_rest_do_either() {
    let prose = &Content::classic().prose;
    for (sanctity, truths) in [("blessed", 20..=20), ("cursed", 0..=0), ("uncursed", 3..=17)] {
        let mut game = Scenario::room(1).carrying(&format!("20 {sanctity} fortune cookies"));
        let keys = format!("r{}", game.letter("cookie"));
        let is_true = |_: &i32| {
            game.type_keys(&keys);
            let [is_true, is_false] =
                [&prose.true_rumors, &prose.false_rumors].map(|rumors| rumors.lines.iter().any(|line| game.said(line)));
            assert_ne!(is_true, is_false, "{}", game.messages());
            is_true
        };
        assert!(truths.contains(&(0..20).filter(is_true).count()), "{sanctity}");
    }
}
