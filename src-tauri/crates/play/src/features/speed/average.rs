//! Averages as speed-solvers count them.

/// A time is in milliseconds. It is none for a solve that was given up, which counts as the worst.
pub(crate) type Time = Option<i64>;

/// Gives the mean without the best and the worst 5%, rounded up. Gives none if more solves than that were given up.
pub(crate) fn average(times: &[Time]) -> Time {
    let dropped = times.len().div_ceil(20);
    let mut finished: Vec<i64> = times.iter().flatten().copied().collect();
    finished.sort_unstable();
    let kept = finished.get(dropped..times.len() - dropped).filter(|kept| !kept.is_empty())?;
    Some(kept.iter().sum::<i64>() / kept.len() as i64)
}
