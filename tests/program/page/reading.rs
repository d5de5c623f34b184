//! What the order, the sheet and the log say.

use super::*;

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn the_sheet_tells_the_modifier_and_who_is_dying_or_dead() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).press(":damage ana 6P\r");
    ana.taps("Sheet").sees("Modifier -2 (wounds -2)").sees("Reaction 5");
    let broken = "[...document.querySelectorAll('.unbroken')].filter((one) => one.getClientRects().length > 1).length";
    assert_eq!(ana.script(broken), 0);
    gm.press(":damage ana 9P\r");
    ana.sees("Ana\n\nDying");
    gm.press(":damage ana 30P\r");
    ana.sees("Ana\n\nDead");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn an_unhurt_framewerk_character_has_no_damage() {
    let folder = Folder::new();
    let (_gm, link) = sharing(&folder, "sample:pumping-station");
    assert!(!Browser::seated(&link, "Adeyemi").sees("Damage\n0/").shows("Vitality"));
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn the_actor_and_the_latest_line_stay_in_sight() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    let is_in_sight = |selector: &str| {
        let hit = "one.contains(document.elementFromPoint(box.x + 20, box.y + box.height / 2))";
        ana.script(&format!(
            "((one, box = one.getBoundingClientRect()) => {hit})(document.querySelector('{selector}'))"
        )) == true
    };
    gm.press(":add Thug count=14\r:start init=9 init.ana=8\r");
    ana.taps("Log").sees("Turn 1");
    gm.press(&" ".repeat(13));
    for dice in (2..=5).rev() {
        gm.press(":attack guard1 ana attack=1 defense=1\r");
        ana.sees(&format!("defense: {dice} dice"));
    }
    gm.press(":attack guard2 ana attack=1 defense=1\r");
    let log = ana.sees("Guard 2 attacks Ana").script("document.getElementById('log-list').innerText");
    assert!(log.as_str().unwrap().rfind("Guard 1 attacks") < log.as_str().unwrap().find("Guard 2 attacks"));
    until("the latest line", || is_in_sight("#log-list li:last-child").then_some(()));
    ana.taps("Order");
    until("the actor", || is_in_sight("[aria-current]").then_some(()));
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn that_the_gm_is_busy_is_not_said_for_ever() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).press(" :note g").sees(":note g");
    ana.taps("End my phase").sees("in the middle of something");
    gm.press("\x1b");
    ana.loses("in the middle of something").taps("End my phase").loses("Your turn to act");
}
