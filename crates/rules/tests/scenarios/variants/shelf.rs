//! What holds of every shipped pack.

use luckstone_content::{Content, Pack};

#[test]
fn every_pack_loads_with_sound_levels() {
    for name in Pack::shipped_names() {
        let content = Content::shared(&[Pack::named(&name).unwrap()]).unwrap_or_else(|errors| panic!("{errors}"));
        let faults: Vec<_> = luckstone_des::faults_in(content).map(|fault| fault.to_string()).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
