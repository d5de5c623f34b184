//! What each prepared scene holds for today's party. A thread works it out, and ends when it has.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use crate::dice::Seed;
use crate::fight::Side;
use crate::fight::sheet::Sort;
use crate::fight::view::{Card, View};
use crate::game::{Campaign, Lookahead, Session};
use crate::store::Waker;
use crate::store::campaign::Number;

/// Enough for a figure within about two points.
const FIGHTS: u64 = 2000;

#[derive(Clone, Copy)]
pub enum Prospect {
    Damaged,
    Cast {
        foes: usize,
        /// Of the foes.
        offstage: usize,
        vehicles: usize,
        /// The share of fights in which one of the party falls, once it is known, if it can be.
        casualties: Option<f64>,
    },
}

impl Prospect {
    pub fn casualties(self) -> Option<f64> {
        if let Self::Cast { casualties, .. } = self { casualties } else { None }
    }
}

#[derive(Default)]
pub struct Outlook {
    work: Option<Work>,
    /// Drawing brings it up to date.
    known: RefCell<BTreeMap<Number, Prospect>>,
}

struct Work {
    /// Of the party's session.
    revision: u64,
    scenes: Vec<Number>,
    cancelled: Arc<AtomicBool>,
    news: mpsc::Receiver<(Number, Prospect)>,
}

impl Drop for Work {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Outlook {
    pub fn of(&self, scene: Number) -> Option<Prospect> {
        let mut known = self.known.borrow_mut();
        known.extend(self.work.iter().flat_map(|work| work.news.try_iter()));
        known.get(&scene).copied()
    }

    /// Begins again if the party has changed, or if one of these scenes is new.
    pub fn follow(&mut self, campaign: &Campaign, party: &Session, scenes: Vec<Number>, wake: &Waker) {
        let covers =
            |work: &Work| work.revision == party.revision() && scenes.iter().all(|scene| work.scenes.contains(scene));
        if scenes.is_empty() || self.work.as_ref().is_some_and(covers) {
            return;
        }
        let (sender, news) = mpsc::channel();
        let work = Work { revision: party.revision(), scenes: scenes.clone(), cancelled: Arc::default(), news };
        let (lookahead, cancelled, wake) = (campaign.lookahead(party), work.cancelled.clone(), wake.clone());
        self.work = Some(work);
        thread::spawn(move || {
            work_out(&lookahead, &scenes, &cancelled, |scene, prospect| {
                if sender.send((scene, prospect)).is_ok() {
                    wake();
                }
            });
        });
    }
}

/// Every cast first, since those take no time.
fn work_out(lookahead: &Lookahead, scenes: &[Number], cancelled: &AtomicBool, tell: impl Fn(Number, Prospect)) {
    let mut to_forecast = Vec::new();
    for &scene in scenes.iter().take_while(|_| !cancelled.load(Ordering::Relaxed)) {
        let Ok(session) = lookahead.at(scene) else {
            tell(scene, Prospect::Damaged);
            continue;
        };
        let view = session.game.view();
        tell(scene, cast(&view, None));
        to_forecast.extend(session.game.simulation().ok().map(|simulation| (scene, view, simulation)));
    }
    for (scene, view, simulation) in to_forecast {
        // Always the same dice, so that a figure moves only when the party or the scene does.
        let forecast = simulation.run(FIGHTS, Seed(0), cancelled, &mut |_| {});
        if cancelled.load(Ordering::Relaxed) {
            return;
        }
        tell(scene, cast(&view, Some(forecast.share(forecast.casualties))));
    }
}

fn cast(view: &View, casualties: Option<f64>) -> Prospect {
    let of_the_foes = || view.cards.iter().filter(|card| card.side == Side::Foes);
    let foes = || of_the_foes().filter(|card: &&Card| !card.sort.is_a_thing());
    Prospect::Cast {
        foes: foes().count(),
        offstage: foes().filter(|card| card.presence.offstage).count(),
        vehicles: of_the_foes().filter(|card| card.sort == Sort::Vehicle).count(),
        casualties,
    }
}
