//! Averages as speed-solvers count them.

/// A time is in milliseconds. It is none for a solve that was given up, which counts as the worst.
pub(crate) type Time = Option<i64>;

/// Gives the mean to the nearest millisecond. It drops the best and the worst 5% of the solves, rounded up, and
/// gives none if more solves than that were given up.
pub(crate) fn average(times: &[Time]) -> Time {
    let dropped = times.len().div_ceil(20);
    let mut finished: Vec<i64> = times.iter().flatten().copied().collect();
    finished.sort_unstable();
    let kept = finished.get(dropped..times.len() - dropped).filter(|kept| !kept.is_empty())?;
    let count = kept.len() as i64;
    Some((kept.iter().sum::<i64>() + count / 2) / count)
}

#[cfg(test)]
mod tests {
    use super::average;

    #[test]
    fn an_average_is_rounded_to_the_nearest_millisecond() {
        for (later, expected) in [(4, 3000), (5, 3001), (9, 3001)] {
            let kept = (0..10).map(|at| Some(3000 + i64::from(at < later)));
            assert_eq!(average(&Vec::from_iter(kept.chain([Some(1), None]))), Some(expected));
        }
    }
}
