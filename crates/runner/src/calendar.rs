//! The date, as far as the game cares about it.

use chrono::{DateTime, Datelike, Local, NaiveDateTime, Timelike, Weekday};
use luckstone_world::{Calendar, Moon, Rng};

const YEAR_2000: i64 = 946_684_800;
const HOURS_IN_FIFTY_YEARS: i32 = 50 * 365 * 24;
const STREAM: u64 = u64::from_be_bytes(*b"calendar");

/// By the local clock.
pub fn calendar_now() -> Calendar {
    calendar_at(Local::now().naive_local())
}

/// At a moment that depends on the seed alone.
pub fn calendar_of_seed(seed: u64) -> Calendar {
    let hours = Rng::new(seed, STREAM).below(HOURS_IN_FIFTY_YEARS);
    calendar_at(DateTime::from_timestamp(YEAR_2000 + 3600 * i64::from(hours), 0).unwrap_or_default().naive_utc())
}

fn calendar_at(time: NaiveDateTime) -> Calendar {
    Calendar {
        moon: moon(time.year(), time.ordinal0() as i32),
        friday_the_13th: time.weekday() == Weekday::Fri && time.day() == 13,
        night: !(6..=21).contains(&time.hour()),
        midnight: time.hour() == 0,
        year: u16::try_from(time.year()).unwrap_or_default(),
    }
}

/// The moon's age on New Year's Day repeats every 19 years, and six of its months are 177 days.
fn moon(year: i32, day_of_year: i32) -> Moon {
    let golden_number = year.rem_euclid(19) + 1;
    let epact = (11 * golden_number + 18) % 30;
    let age = day_of_year + epact + i32::from(epact == 24 || epact == 25 && golden_number > 11);
    match (age * 6 + 11) % 177 / 22 % 8 {
        0 => Moon::New,
        4 => Moon::Full,
        _ => Moon::Partial,
    }
}
