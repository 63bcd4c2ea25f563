// A round housing for a large arcade button and a buzzer module. Sizes are in millimetres.
// Nobody has printed it. Measure your own parts, and set the numbers to suit.
//
//   openscad -D 'part="shell"' -o shell.stl housing.scad
//   openscad -D 'part="base"' -o base.stl housing.scad
//
// Each part comes out the way up that it is printed, and is shaped to need no supports.

part = "both"; // [shell, base, both]

/* [Button] */
// The hole for its threaded barrel
button_hole = 25;
// The width of its rim, which rests on the top
button_rim = 62;
// How far it reaches below the top, with its switch and the wires' connectors
button_depth = 62;
// Some have two pegs that stop them turning: the distance between their centres, or 0 for none
peg_spacing = 0;
peg_hole = 4;

/* [Buzzer] */
// The module's board. It lies in a tray on the base, held by double-sided tape
buzzer_board = [33, 14];

/* [Lead] */
lead_diameter = 5;

/* [Body] */
wall = 3;
// The top takes the slap
top = 4;
floor = 3;
// How much wider the foot is than the top, on each side, so that it does not tip
flare = 20;
// For 3 mm self-tapping screws with countersunk heads, 12 long
screw_pilot = 2.5;
screw_clearance = 3.4;
screw_head = 6.4;
// Stick-on rubber feet
foot_diameter = 12.5;
// Play between parts that fit together
fit = 0.3;

/* [Hidden] */
$fn = 96;
overlap = 0.01;
height = top + button_depth + 4;
top_radius = button_rim / 2 + 9;
foot_radius = top_radius + flare;
post_radius = 4.5;
screw_circle = foot_radius - wall - post_radius - 1;
screw_angles = [45, 135, 225, 315];
tray_wall = 1.6;
tray = [buzzer_board[1], buzzer_board[0]] + 2 * (fit + tray_wall) * [1, 1];
// The tray's outer corners stay inside the wall.
tray_x = sqrt(pow(foot_radius - wall - 6, 2) - pow(tray[1] / 2, 2)) - tray[0] / 2;

assert(button_rim > button_hole + 4, "The button's rim must be wider than its hole.");
assert(flare >= 0 && flare <= height * 0.7, "With so much flare the wall would need supports.");
assert(tray_x - tray[0] / 2 > 14, "The buzzer's board would be under the button's switch: add flare.");

// The shell's outline, less this much all round.
module cone(inset) {
    cylinder(h = height, r1 = foot_radius - inset, r2 = top_radius - inset);
}

module at_screws() {
    for (angle = screw_angles) rotate(angle) translate([screw_circle, 0, 0]) children();
}

// Posts that grow out of the wall, and so print without support.
module posts() {
    intersection() {
        cone(wall / 2);
        at_screws() hull() {
            cylinder(h = height - top, r = post_radius);
            translate([2 * post_radius, 0, 0]) cylinder(h = height - top, r = post_radius);
        }
    }
}

module sound_slots() {
    for (angle = [-18:6:18]) rotate(angle) hull() for (z = [9, 26])
        translate([0, 0, z]) rotate([0, 90, 0]) cylinder(h = foot_radius, d = 2.4, $fn = 16);
}

module lead_notch() {
    rotate(180) hull() for (z = [-1, lead_diameter / 2])
        translate([0, 0, z]) rotate([0, 90, 0]) cylinder(h = foot_radius + 1, d = lead_diameter + fit, $fn = 32);
}

module shell() {
    difference() {
        union() {
            difference() {
                cone(0);
                intersection() {
                    translate([0, 0, -overlap]) cone(wall);
                    translate([0, 0, -1]) cylinder(h = height - top + 1, r = foot_radius);
                }
            }
            posts();
        }
        cylinder(h = height + 1, d = button_hole + fit);
        if (peg_spacing > 0) for (side = [-1, 1])
            translate([0, side * peg_spacing / 2, height - top - 1]) cylinder(h = top + 2, d = peg_hole + fit);
        at_screws() translate([0, 0, -1]) cylinder(h = 11, d = screw_pilot, $fn = 24);
        sound_slots();
        lead_notch();
    }
}

module buzzer_tray() {
    translate([tray_x, 0, floor - overlap]) linear_extrude(3) difference() {
        square(tray, center = true);
        square(tray - 2 * [tray_wall, tray_wall], center = true);
        // One end is open for the module's pins.
        translate([0, tray[1] / 2]) square([tray[0] - 2 * tray_wall - 2, 4 * tray_wall], center = true);
    }
}

// A cable tie goes through this and round the lead, so that a tug cannot reach the joints.
module tie_bridge() {
    translate([-(foot_radius - wall - 14), 0, floor - overlap]) difference() {
        translate([-5, -3, 0]) cube([10, 6, 4.5]);
        translate([-2.25, -4, -1]) cube([4.5, 8, 3]);
    }
}

module base() {
    difference() {
        cylinder(h = floor, r = foot_radius);
        at_screws() {
            translate([0, 0, -1]) cylinder(h = floor + 2, d = screw_clearance, $fn = 24);
            translate([0, 0, -overlap])
                cylinder(h = (screw_head - screw_clearance) / 2, d1 = screw_head, d2 = screw_clearance, $fn = 24);
        }
        for (angle = [0:90:270]) rotate(angle) translate([foot_radius - foot_diameter / 2 - 3, 0, -1])
            cylinder(h = 1.6, d = foot_diameter + fit, $fn = 48);
    }
    buzzer_tray();
    tie_bridge();
}

if (part == "shell") {
    translate([0, 0, height]) rotate([180, 0, 0]) shell();
} else if (part == "base") {
    base();
} else {
    color("OrangeRed") shell();
    color("Gold") translate([0, 2 * foot_radius + 12, 0]) base();
    color("Tomato") translate([0, -2 * foot_radius - 12, height]) rotate([180, 0, 0]) shell();
}
