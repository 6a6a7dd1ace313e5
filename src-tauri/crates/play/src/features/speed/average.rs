//! Averages as speed-solvers count them.

/// Milliseconds, or none for a solve that was given up, which counts as the worst.
pub(crate) type Time = Option<i64>;

/// The mean, without the best and the worst 5%, rounded up. None if more were given up than that drops.
pub(crate) fn average(times: &[Time]) -> Time {
    let dropped = times.len().div_ceil(20);
    let mut finished: Vec<i64> = times.iter().flatten().copied().collect();
    finished.sort_unstable();
    let kept = finished.get(dropped..times.len() - dropped).filter(|kept| !kept.is_empty())?;
    Some(kept.iter().sum::<i64>() / kept.len() as i64)
}
