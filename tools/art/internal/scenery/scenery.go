// Package scenery models everything that stands still: the grounds and props
// of each region, and the fixtures that every floor has.
//
// Lengths are metres. X is right, Y is towards the viewer and Z is up, from a
// point on the ground at the middle of the thing.
package scenery

import "ponor/tools/art/internal/sheet"

// Assets lists the scenery's pictures.
func Assets() []sheet.Asset {
	return []sheet.Asset{
		propSheet("fixtures", fixtures),
		groundSet("regions/dripstone", dripstoneGrounds),
		propSheet("regions/dripstone/props", dripstoneProps),
		groundSet("regions/kamenica", kamenicaGrounds),
		propSheet("regions/kamenica/props", kamenicaProps),
	}
}
