//! What goes each way on a WebSocket, as JSON. `web/messages.d.ts` has the same shapes.

use std::collections::BTreeMap;
use std::sync::Arc;

use luckstone_tty::{Button, Figure, Gesture, Line, Prompt, Sketch, Stretch, TopMessage, Vitals};
use luckstone_world::{Direction, Pos};
use serde::{Deserialize, Serialize};

use crate::games::{Farewell, Input};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum FromPlayer {
    Key(u8),
    Step(Direction),
    Run(Direction),
    Click(Pos),
    Look(Pos),
    Command(String),
    Carried(u8),
}

impl From<FromPlayer> for Input {
    fn from(message: FromPlayer) -> Self {
        Input::Gesture(match message {
            FromPlayer::Key(key) => Gesture::Key(key),
            FromPlayer::Step(direction) => Gesture::Arrow { direction, is_shifted: false },
            FromPlayer::Run(direction) => Gesture::Arrow { direction, is_shifted: true },
            FromPlayer::Click(square) => Gesture::click_on(square, Button::Left),
            FromPlayer::Look(square) => Gesture::click_on(square, Button::Right),
            FromPlayer::Command(name) => return Input::Command(name),
            FromPlayer::Carried(letter) => return Input::Carried(letter),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FromViewer {
    pub(super) seek: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToBrowser<'a> {
    Screen(Box<Changes<'a>>),
    /// The last key of a replay.
    Length(u64),
    Farewell(&'a Farewell),
}

macro_rules! changes {
    ($($part:ident: $kind:ty),*) => {
        /// The parts of a sketch that differ from those of the last that was sent.
        #[derive(Serialize)]
        pub(super) struct Changes<'a> {
            answered: u64,
            /// By the number of the row.
            map: BTreeMap<usize, &'a [Stretch]>,
            $(#[serde(skip_serializing_if = "Option::is_none")] $part: Option<&'a $kind>),*
        }

        impl<'a> Changes<'a> {
            pub(super) fn between(before: Option<&Sketch>, now: &'a Sketch, answered: u64) -> Self {
                let rows = now.map.iter().enumerate().filter(|&(y, row)| before.is_none_or(|it| !Arc::ptr_eq(&it.map[y], row)));
                Self {
                    answered,
                    map: rows.map(|(y, row)| (y, &**row)).collect(),
                    $($part: {
                        let (before, now): (Option<&$kind>, &$kind) = (before.map(|it| -> &$kind { &it.$part }), &now.$part);
                        before.is_none_or(|before| !std::ptr::eq(before, now) && before != now).then_some(now)
                    }),*
                }
            }
        }
    };
}

changes! {
    message: TopMessage, history: [String], vitals: Option<Vitals>, figures: [Figure], inventory: [Line],
    prompt: Prompt, menu: [Line], notice: [String], card: [String], is_color_blind: bool
}
