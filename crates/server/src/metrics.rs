//! Figures for Prometheus.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::Server;
use crate::limits::Refusal;

pub(crate) struct Metrics {
    registry: Registry,
    connections: Gauge,
    games: Gauge,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    pub(crate) finished: Counter,
    pub(crate) failures: Counter,
    pub(crate) answers: Histogram,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let (connections, games, refusals, finished, failures) = Default::default();
        let (registry, answers) =
            (Registry::with_prefix("luckstone"), Histogram::new(exponential_buckets(1e-4, 2.0, 14)));
        let mut all = Self { registry, connections, games, refusals, finished, failures, answers };
        all.registry.register("connections", "Open connections", all.connections.clone());
        all.registry.register("games_loaded", "Games in memory", all.games.clone());
        all.registry.register("games_finished", "Games that have ended", all.finished.clone());
        all.registry.register("game_failures", "Sittings that an error or a panic ended", all.failures.clone());
        all.registry.register("refusals", "What was refused, by limit", all.refusals.clone());
        all.registry.register("key_seconds", "From a key's arrival to its screen", all.answers.clone());
        all
    }

    pub(crate) fn note_refusal(&self, refusal: Refusal) {
        self.refusals.get_or_create(&[("limit", refusal.name())]).inc();
    }
}

impl Server {
    pub(crate) fn figures(&self) -> String {
        self.metrics.connections.set(self.limits.connections() as i64);
        self.metrics.games.set(self.hall.count() as i64);
        let mut text = String::new();
        _ = prometheus_client::encoding::text::encode(&mut text, &self.metrics.registry);
        text
    }
}
