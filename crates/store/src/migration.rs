//! Bringing a save of an older format up to date.

use rmpv::Value;

use crate::envelope::SaveError;

/// Rewrites the untyped tree of one format as the next.
type Migration = fn(&mut Value) -> Result<(), String>;

/// The first takes format 1 to format 2. Add to the end; never change one that has been released.
pub(crate) const MIGRATIONS: &[Migration] = &[];

/// The format that this build writes.
pub const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;

/// Turns MessagePack of that format into the format after the last migration.
pub(crate) fn migrate(payload: Vec<u8>, format: u32, migrations: &[Migration]) -> Result<Vec<u8>, SaveError> {
    let due = (format as usize).checked_sub(1).and_then(|done| migrations.get(done..));
    let due = due.ok_or(SaveError::Newer(format))?;
    if due.is_empty() {
        return Ok(payload);
    }
    let mut tree = rmpv::decode::read_value(&mut &payload[..]).map_err(SaveError::unreadable)?;
    due.iter().try_for_each(|migration| migration(&mut tree)).map_err(SaveError::Unreadable)?;
    let mut migrated = Vec::with_capacity(payload.len());
    rmpv::encode::write_value(&mut migrated, &tree).map_err(SaveError::unreadable)?;
    Ok(migrated)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEPS: &[Migration] = &[|tree| push(tree, 1), |tree| push(tree, 2)];

    fn push(tree: &mut Value, step: u8) -> Result<(), String> {
        let Value::Array(steps) = tree else { return Err("not a list".to_owned()) };
        steps.push(step.into());
        Ok(())
    }

    fn steps_taken_from(format: u32) -> Result<Vec<u8>, SaveError> {
        let payload = rmp_serde::to_vec(&Vec::<u8>::new()).unwrap();
        Ok(rmp_serde::from_slice(&migrate(payload, format, STEPS)?).unwrap())
    }

    #[test]
    fn only_the_migrations_since_a_saves_format_run_and_in_order() {
        assert_eq!(steps_taken_from(1).unwrap(), [1, 2]);
        assert_eq!(steps_taken_from(2).unwrap(), [2]);
        assert_eq!(steps_taken_from(3).unwrap(), []);
        assert!(matches!(steps_taken_from(4), Err(SaveError::Newer(4))));
    }
}
