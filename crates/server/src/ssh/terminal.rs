//! A terminal at the far end of a connection.

use luckstone_tty::{Presenter, Size, Tty};
use luckstone_world::World;
use tokio::sync::mpsc::Sender;

use crate::games::Face;

const TAKE_OVER: &str = "\x1b[?1049h";
const GIVE_BACK: &str = "\x1b[0m\x1b[?1049l\x1b[?25h";

pub(super) struct Terminal {
    size: Size,
    has_color: bool,
    screens: Sender<String>,
    /// The game's options say which kind it is to be.
    presenter: Option<Presenter>,
}

impl Terminal {
    pub(super) fn new(size: Size, has_color: bool, screens: Sender<String>) -> Self {
        Self { size, has_color, screens, presenter: None }
    }
}

impl Face for Terminal {
    fn presenter(&mut self, tty: &Tty) -> &mut Presenter {
        self.presenter.get_or_insert_with(|| {
            if tty.looks().screen_reader {
                return Presenter::with_speech();
            }
            _ = self.screens.try_send(TAKE_OVER.to_owned());
            Presenter::with_pictures(self.has_color)
        })
    }

    fn show(&mut self, tty: &Tty, world: Option<&World>) -> bool {
        let (size, presenter) = (self.size, self.presenter(tty));
        let text = presenter.present(tty, world, size) + presenter.switch_mouse(presenter.wants_mouse(tty));
        self.screens.try_send(text).is_ok()
    }

    fn resize(&mut self, size: Size) {
        self.size = size;
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some(presenter) = &mut self.presenter {
            let last = if presenter.draws_pictures() { GIVE_BACK } else { "\r\n" };
            _ = self.screens.try_send([presenter.switch_mouse(false), last].concat());
        }
    }
}
