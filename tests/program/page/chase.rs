//! The strip, and a driver's stunt.

use super::*;
use crate::wheels::road;

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_driver_follows_the_chase_and_breaks_off() {
    let folder = Folder::new();
    let (mut gm, link) = road(&folder);
    let wheels = Browser::seated(&link, "Wheels");
    wheels.sees("aboard Van").taps("Chase").sees("Getaway 0/3").sees("Wheels at the wheel");
    gm.press(":set bike gap=long\r:set car gap=long\r");
    wheels.sees("150 m\nBike");
    assert_eq!(wheels.script("document.documentElement.scrollWidth"), 360);

    wheels.taps("Act").taps("Van").taps("Stunt").sees("break off").taps("Propose to the GM").sees("Proposed · Van");
    gm.sees("proposes").press("#\r");
    wheels.sees("Roll 10 dice for stunt").taps("4").taps("Chase").sees("Getaway 1/3");
    gm.press(":chase drop\r");
    wheels.loses("Getaway");
}
