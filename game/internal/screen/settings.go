package screen

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
)

// settings is what the player has chosen, for all heroes.
type settings struct {
	// Volume is in percent.
	Volume  int  `json:"volume"`
	Shaking bool `json:"shaking"`
}

func (s *Stage) loadSettings() {
	s.settings = settings{Volume: 80, Shaking: true}
	if s.Store != nil {
		data, err := s.Store.ReadSettings()
		if err == nil && data != nil {
			err = json.Unmarshal(data, &s.settings)
		}
		if err != nil {
			log.Printf("the settings could not be read: %v", err)
		}
	}
	s.applySettings()
}

func (s *Stage) applySettings() {
	s.settings.Volume = min(max(s.settings.Volume, 0), 100)
	s.Mixer.SetVolume(float64(s.settings.Volume) / 100)
	s.View.Shaking = s.settings.Shaking
}

// settingRows adds the settings to a column.
func (s *Stage) settingRows(rows *column) {
	was, volume := s.settings, s.settings.Volume
	s.settings.Volume += 10 * s.Stepper("volume", rows.row(), fmt.Sprintf("Volume %d%%", volume), volume > 0, volume < 100)
	if s.toggle("Screen Shake", rows.row(), s.settings.Shaking) {
		s.settings.Shaking = !s.settings.Shaking
	}
	if s.toggle("Full Screen", rows.row(), ebiten.IsFullscreen()) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	if s.settings == was {
		return
	}
	s.applySettings()
	data, err := json.Marshal(s.settings)
	if err == nil && s.Store != nil {
		err = s.Store.WriteSettings(data)
	}
	if err != nil {
		log.Printf("the settings could not be saved: %v", err)
	}
}

func (s *Stage) toggle(name string, r gfx.Rect, on bool) bool {
	t, state := s.Plate(ui.Named(name), r, true, false), ": Off"
	if on {
		state = ": On"
	}
	s.Text(name+state, r.Centre(), ui.Label.Sized(19))
	return t.Chosen
}

// controlsList writes out the controls from the top of a rectangle.
func (s *Stage) controlsList(r gfx.Rect) {
	key := input.Action.Key
	for i, line := range [...][2]string{
		{"Left click", "Walk, attack, pick up, use"},
		{key(input.North) + " " + key(input.West) + " " + key(input.South) + " " + key(input.East), "Walk"},
		{key(input.Quick) + " + click", "Attack without moving"},
		{"Right click, " + key(input.Spell2), "Cast a spell"},
		{key(input.Dodge), "Dodge"},
		{key(input.Belt1) + " to " + key(input.Belt4), "Use what is on the belt"},
		{key(input.Interact), "Pick up or use what is near"},
		{key(input.NextWeapon), "Draw the next weapon"},
		{key(input.Bag) + ", " + key(input.Sheet) + ", " + key(input.Map), "Bag, character, map"},
		{"Arrows, " + key(input.Confirm), "Work any window"},
	} {
		at := r.Corner().Plus(r.W*0.36, 12+float64(i)*25)
		s.Text(line[0], at, ui.Body.In(ui.Gold).At(ui.End))
		s.Text(line[1], at.Plus(14, 0), ui.Body)
	}
}
