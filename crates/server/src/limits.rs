//! How much anyone may ask of the server, and what they are told past that.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::{Config, Server, locked};

pub(crate) const MAX_MESSAGE_BYTES: usize = 1024;
pub(crate) const MAX_REPLAYS: usize = 16;
pub(crate) const KEYS: Rate = Rate { at_once: 500, then_every: Duration::from_millis(20) };
const SIGN_INS_BY_ADDRESS: Rate = Rate { at_once: 10, then_every: Duration::from_secs(10) };
const SIGN_INS_BY_NAME: Rate = Rate { at_once: 30, then_every: Duration::from_secs(10) };
const NEW_ACCOUNTS: Rate = Rate { at_once: 20, then_every: Duration::from_secs(180) };
const CHANGES: Rate = Rate { at_once: 20, then_every: Duration::from_secs(5) };
const FEWEST_SWEPT: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("The server has all the {0} connections that it allows.")]
    Connections(usize),
    #[error("Your address has all the {0} connections that one may have.")]
    ConnectionsFromAddress(usize),
    #[error("The server has all the {0} games that it allows.")]
    Games(usize),
    #[error("The server is showing all the {MAX_REPLAYS} replays that it allows.")]
    Replays,
    #[error("Too many sign-ins have failed. Wait {} seconds.", SIGN_INS_BY_ADDRESS.then_every.as_secs())]
    SignIns,
    #[error("Your address has made too many accounts. Wait {} seconds.", NEW_ACCOUNTS.then_every.as_secs())]
    NewAccounts,
    #[error("You have made too many changes. Wait {} seconds.", CHANGES.then_every.as_secs())]
    Changes,
    #[error("Keys came faster than the limit of {} a second. Your game is safe.", 1000 / KEYS.then_every.as_millis())]
    Keys,
    #[error("A message was unreadable, or longer than the limit of {MAX_MESSAGE_BYTES} bytes.")]
    Message,
    #[error("That request came from another site.")]
    Origin,
}

impl Refusal {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Connections(_) => "connections",
            Self::ConnectionsFromAddress(_) => "connections_from_address",
            Self::Games(_) => "games",
            Self::Replays => "replays",
            Self::SignIns => "sign_ins",
            Self::NewAccounts => "new_accounts",
            Self::Changes => "changes",
            Self::Keys => "keys",
            Self::Message => "message",
            Self::Origin => "origin",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    at_once: u32,
    then_every: Duration,
}

/// What is left of a rate, as the moment at which all of it will be back.
pub(crate) struct Allowance(Instant);

impl Allowance {
    pub(crate) fn full() -> Self {
        Self(Instant::now())
    }

    /// Returns whether there was any left.
    pub(crate) fn spend(&mut self, rate: Rate) -> bool {
        let now = Instant::now();
        let restored = self.0.max(now) + rate.then_every;
        let is_allowed = restored <= now + rate.then_every * rate.at_once;
        self.0 = if is_allowed { restored } else { self.0 };
        is_allowed
    }
}

/// An allowance for each of many.
struct Throttle<K>(Rate, Mutex<HashMap<K, Allowance>>);

impl<K: Hash + Eq> Throttle<K> {
    fn new(rate: Rate) -> Self {
        Self(rate, Mutex::default())
    }

    fn spend(&self, who: K) -> bool {
        let mut allowances = locked(&self.1);
        if allowances.len() >= allowances.capacity().max(FEWEST_SWEPT) {
            allowances.retain(|_, allowance| allowance.0 > Instant::now());
        }
        allowances.entry(who).or_insert_with(Allowance::full).spend(self.0)
    }

    fn has_left(&self, who: &K) -> bool {
        locked(&self.1).get(who).is_none_or(|allowance| Allowance(allowance.0).spend(self.0))
    }

    fn refund(&self, who: &K) {
        locked(&self.1).get_mut(who).into_iter().for_each(|allowance| allowance.0 -= self.0.then_every);
    }
}

#[derive(Default)]
struct Connections {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// A connection counts for as long as this is held.
pub(crate) struct Pass(Arc<Mutex<Connections>>, IpAddr);

impl Drop for Pass {
    fn drop(&mut self) {
        let Connections { total, by_address } = &mut *locked(&self.0);
        *total -= 1;
        if let Some(others @ 1..) = by_address.remove(&self.1).map(|count| count - 1) {
            by_address.insert(self.1, others);
        }
    }
}

pub(crate) struct Limits {
    connections: Arc<Mutex<Connections>>,
    sign_ins_by_address: Throttle<IpAddr>,
    sign_ins_by_name: Throttle<i64>,
    new_accounts: Throttle<IpAddr>,
    changes: Throttle<i64>,
    pub(crate) replays: Arc<tokio::sync::Semaphore>,
    /// A hash takes a core and 19 MB for a moment, so there is one at a time.
    pub(crate) hashing: tokio::sync::Mutex<()>,
}

impl Limits {
    pub(crate) fn new() -> Self {
        Self {
            connections: Arc::default(),
            sign_ins_by_address: Throttle::new(SIGN_INS_BY_ADDRESS),
            sign_ins_by_name: Throttle::new(SIGN_INS_BY_NAME),
            new_accounts: Throttle::new(NEW_ACCOUNTS),
            changes: Throttle::new(CHANGES),
            replays: Arc::new(tokio::sync::Semaphore::new(MAX_REPLAYS)),
            hashing: tokio::sync::Mutex::default(),
        }
    }

    pub(crate) fn connections(&self) -> usize {
        locked(&self.connections).total
    }
}

impl Server {
    /// Loopback has no limit of its own, since a proxy brings everyone from there.
    pub(crate) fn admit(&self, address: IpAddr) -> Result<Pass, Refusal> {
        let (Config { max_connections, max_per_address, .. }, address) = (&self.config, network_of(address));
        let mut connections = locked(&self.limits.connections);
        if connections.total >= *max_connections {
            return Err(self.refuse(Refusal::Connections(*max_connections)));
        }
        let count = connections.by_address.entry(address).or_default();
        if *count >= *max_per_address && !address.is_loopback() {
            return Err(self.refuse(Refusal::ConnectionsFromAddress(*max_per_address)));
        }
        *count += 1;
        connections.total += 1;
        Ok(Pass(self.limits.connections.clone(), address))
    }

    /// An attempt counts as failed until it is forgiven, so that many cannot be made at once.
    pub(crate) fn allow_sign_in(&self, address: IpAddr, account: Option<i64>) -> Result<(), Refusal> {
        let is_allowed = self.limits.sign_ins_by_address.spend(network_of(address))
            && account.is_none_or(|account| self.limits.sign_ins_by_name.spend(account));
        self.unless(is_allowed, Refusal::SignIns)
    }

    pub(crate) fn may_sign_in(&self, address: IpAddr) -> bool {
        self.limits.sign_ins_by_address.has_left(&network_of(address))
    }

    pub(crate) fn forgive_sign_in(&self, address: IpAddr, account: i64) {
        self.limits.sign_ins_by_address.refund(&network_of(address));
        self.limits.sign_ins_by_name.refund(&account);
    }

    pub(crate) fn allow_new_account(&self, address: IpAddr) -> Result<(), Refusal> {
        let address = network_of(address);
        self.unless(address.is_loopback() || self.limits.new_accounts.spend(address), Refusal::NewAccounts)
    }

    pub(crate) fn allow_change(&self, account: i64) -> Result<(), Refusal> {
        self.unless(self.limits.changes.spend(account), Refusal::Changes)
    }

    pub(crate) fn unless(&self, is_allowed: bool, refusal: Refusal) -> Result<(), Refusal> {
        if is_allowed { Ok(()) } else { Err(self.refuse(refusal)) }
    }

    /// Refusals are counted and not logged, so that a flood cannot fill the disk.
    pub(crate) fn refuse(&self, refusal: Refusal) -> Refusal {
        self.metrics.note_refusal(refusal);
        refusal
    }
}

/// One subscriber has a whole /64 of IPv6.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(long) if !long.is_loopback() => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
        short => short,
    }
}
