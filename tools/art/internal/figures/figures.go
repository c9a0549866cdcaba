// Package figures models and animates the hero, the monsters and the villagers.
package figures

import "ponor/tools/art/internal/sheet"

// Assets lists the sheets under figures/.
func Assets() []sheet.Asset { return nil }
