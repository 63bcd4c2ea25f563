// The all-in-one box: a 7-inch touch screen with the Pi on its back, the bell, a second button, a speaker
// and a buzzer. The screen faces whoever speaks, and the bell is on the rivals' side. Sizes are in millimetres.
// Nobody has printed it. Measure your own parts, and set the numbers to suit.
//
//   openscad -D 'part="shell"' -o shell.stl console.scad
//
// Each part comes out the way up that it is printed, and is shaped to need no supports.

part = "built"; // [shell, base, built, open]

/* [Screen] */
// Its glass, which is taped to the top
glass = [189.4, 120.3];
// How far the top reaches under the glass, all round
ledge = 5;
// How far the screen and the Pi reach below the glass
screen_depth = 42;

/* [Buttons] */
bell_hole = 25;
bell_rim = 62;
// How far it reaches below the top, with its switch and the wires' connectors
bell_depth = 62;
go_hole = 30;

/* [Sound] */
// Each lies in a tray on the base, held by double-sided tape
speaker = [43, 84, 32];
buzzer_board = [33, 14];

/* [Body] */
slope = 12;
front_height = 46;
wall = 3;
// The top takes the slap
top = 4;
floor = 3;
corner = 10;
lead_diameter = 5;
// For 3 mm self-tapping screws with countersunk heads, 12 long
screw_pilot = 2.5;
screw_clearance = 3.4;
screw_head = 6.4;
// Play between parts that fit together
fit = 0.3;

/* [Hidden] */
$fn = 48;
overlap = 0.01;
margin = 7;
// The middles of the screen and of the buttons, measured up the slope.
screen_at = margin + glass[1] / 2;
buttons_at = margin + glass[1] + 5 + bell_rim / 2;
go_x = 66;
width = glass[0] + 18;
depth = (buttons_at + bell_rim / 2 + margin) * cos(slope);
tallest = front_height + depth * tan(slope);
post_radius = 5;
speaker_at = [-width / 2 + 16 + speaker[0] / 2, depth - 16 - speaker[1] / 2];
buzzer_at = [go_x, depth - 70];

function room_under(up_the_slope) = front_height + up_the_slope * sin(slope);

assert(room_under(buttons_at) > bell_depth + 4, "The bell's switch would hit the base: add front_height.");
assert(room_under(screen_at - 30) > screen_depth + 4, "The Pi would hit the base: add front_height.");

// Puts the origin on the top's outer face, at the middle of its front edge.
module on_top() {
    translate([0, 0, front_height]) rotate([slope, 0, 0]) children();
}

module outline(inset) {
    translate([0, depth / 2]) offset(corner - inset) square([width, depth] - 2 * [corner, corner], center = true);
}

module at_screws() {
    for (side = [-1, 1], y = [7, depth - 7]) translate([side * (width / 2 - 7), y, 0]) children();
}

// An outline raised until it is this far under the top's outer face.
module raised(under) {
    intersection() {
        linear_extrude(tallest + 1) children();
        on_top() translate([-width, -depth, -2 * tallest - under]) cube([2 * width, 3 * depth, 2 * tallest]);
    }
}

// Slots along x, through a wall that faces y.
module slots(count) {
    for (at = [0:count - 1]) translate([(at - (count - 1) / 2) * 7 - 1.5, -2 * wall, 10]) cube([3, 4 * wall, 24]);
}

module shell() {
    difference() {
        raised(0) outline(0);
        translate([0, 0, -overlap]) raised(top) difference() {
            outline(wall);
            at_screws() circle(post_radius);
        }
        on_top() translate([0, 0, -top - 1]) linear_extrude(top + 2) {
            translate([0, screen_at]) square(glass - 2 * [ledge, ledge], center = true);
            translate([0, buttons_at]) circle(d = bell_hole + fit);
            translate([go_x, buttons_at]) circle(d = go_hole + fit);
        }
        at_screws() translate([0, 0, -1]) cylinder(h = 11, d = screw_pilot, $fn = 16);
        // Sound gets out on the left, and air flows across the Pi.
        for (side = [-1, 1]) translate([side * width / 2, speaker_at[1], 0]) rotate(90) slots(9);
        slots(9);
        translate([30 - lead_diameter / 2, depth - 2 * wall, -1]) cube([lead_diameter, 4 * wall, lead_diameter + 1]);
    }
}

// Its ends are open for the wires.
module tray(size) {
    translate([0, 0, floor - overlap]) linear_extrude(3) difference() {
        square(size + 2 * (fit + 1.6) * [1, 1], center = true);
        square(size + 2 * fit * [1, 1], center = true);
        square(size[0] > size[1] ? [2 * size[0], 10] : [10, 2 * size[1]], center = true);
    }
}

module base() {
    difference() {
        linear_extrude(floor) outline(0);
        at_screws() {
            translate([0, 0, -1]) cylinder(h = floor + 2, d = screw_clearance, $fn = 16);
            translate([0, 0, -overlap])
                cylinder(h = (screw_head - screw_clearance) / 2, d1 = screw_head, d2 = screw_clearance, $fn = 16);
        }
    }
    translate(speaker_at) tray([speaker[0], speaker[1]]);
    translate(buzzer_at) tray(buzzer_board);
    // A cable tie goes through this and round the power lead, so that a tug cannot reach the Pi.
    translate([30, depth - 16, floor - overlap]) difference() {
        translate([-3, -5, 0]) cube([6, 10, 4.5]);
        translate([-4, -2.25, -1]) cube([8, 4.5, 3]);
    }
}

// The bought parts, roughly: for the picture, and to see that they fit.
module on_the_top() {
    on_top() {
        translate([0, screen_at, 0.2]) {
            color("#17131A") linear_extrude(1.5) offset(5) square(glass - [10, 10], center = true);
            color("#2E1B17") linear_extrude(1.6) square([155, 87], center = true);
            if ($preview) color("#FFC530") linear_extrude(1.7)
                text("Dinner Bell", size = 16, font = "DejaVu Sans:style=Bold", halign = "center", valign = "center");
            color("Silver") translate([0, 0, -6]) cube([glass[0] - 22, glass[1] - 18, 12], center = true);
            color("#2F8A55") translate([-42.5, -28, -screen_depth]) cube([85, 56, screen_depth - 12]);
        }
        translate([0, buttons_at, 0.2]) {
            color("#17131A") cylinder(h = 9, d = bell_rim);
            if ($preview) color("#FFC530") translate([0, 0, 9]) scale([1, 1, 0.35]) sphere(d = bell_rim - 10);
            color("#444") translate([0, 0, -bell_depth]) cylinder(h = bell_depth, d = bell_hole - 1);
        }
        translate([go_x, buttons_at, 0.2]) {
            color("#17131A") cylinder(h = 3, d = go_hole + 3);
            color("#3DBB6B") cylinder(h = 7, d = go_hole - 5);
            color("#444") translate([0, 0, -35]) cylinder(h = 35, d = go_hole - 1);
        }
    }
}

module on_the_base() {
    color("#444") translate([speaker_at[0], speaker_at[1], speaker[2] / 2 + 0.1]) cube(speaker, center = true);
    color("SteelBlue") translate([buzzer_at[0], buzzer_at[1], 5.1]) cube(concat(buzzer_board, 10), center = true);
}

if (part == "shell") {
    rotate([180 - slope, 0, 0]) translate([0, 0, -front_height]) shell();
} else if (part == "base") {
    base();
} else {
    color("#FFF4DF") translate([0, 0, -floor]) base();
    on_the_base();
    // "open" lifts the shell off.
    translate([0, 0, part == "open" ? 130 : 0]) {
        color("#E8432F") render() shell();
        on_the_top();
    }
}
