//go:build linux

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"

	"ponor/saves"
)

// keyPrefix turns the name of a save's file into its key in the site's storage.
const keyPrefix = "ponor/"

func (p *page) run(script string) { p.do(chromedp.Evaluate[chromedp.Void](script)) }

func (p *page) storage() map[string]string {
	return ask(p, chromedp.Evaluate[map[string]string]("({...localStorage})"))
}

func (p *page) heroes() []saves.Entry { return p.heroesIn(p.storage()) }

// heroesIn copies stored values into a folder, where they read as any saves do.
func (p *page) heroesIn(stored map[string]string) []saves.Entry {
	dataDir := p.t.TempDir()
	folder := filepath.Join(dataDir, "saves")
	check(p.t, os.Mkdir(folder, 0o700))
	for key, value := range stored {
		check(p.t, os.WriteFile(filepath.Join(folder, strings.TrimPrefix(key, keyPrefix)), []byte(value), 0o600))
	}
	return listHeroes(p.t, dataDir)
}

// store saves a game in a folder, and copies that into the site's storage.
func (p *page) store(game *saves.Game) {
	dataDir := p.t.TempDir()
	store, err := saves.Open(dataDir)
	check(p.t, err)
	slot, err := store.Create(game)
	check(p.t, err)
	check(p.t, slot.Close())
	for path, save := range savesIn(p.t, dataDir, "*.json") {
		p.run("localStorage.setItem(..." + p.literal(keyPrefix+filepath.Base(path), save) + ")")
	}
}

// literal writes strings as a JavaScript array.
func (p *page) literal(texts ...string) string {
	array, err := json.Marshal(texts)
	check(p.t, err)
	return string(array)
}

// fillStorage uses up the site's quota, to the last letter, and from then on
// notes the writes that the browser refuses. The only hero's earlier copies go
// first, since the game would give them up and so find room.
func (p *page) fillStorage() {
	p.t.Helper()
	p.run(`{
		const number = key => Number(key.split(".")[1]);
		const saves = Object.keys(localStorage).filter(key => /\.\d+\.json$/.test(key));
		saves.sort((a, b) => number(b) - number(a)).slice(1).forEach(key => localStorage.removeItem(key));

		let ballast = "";
		for (let step = 1 << 24; step > 0; step >>= 1) {
			try {
				localStorage.setItem("ballast", ballast + "x".repeat(step));
				ballast += "x".repeat(step);
			} catch (error) {
				if (error.name != "QuotaExceededError") throw error;
			}
		}

		const setItem = Storage.prototype.setItem;
		window.refused = {};
		Storage.prototype.setItem = function (key, value) {
			try {
				setItem.call(this, key, value);
			} catch (error) {
				refused[key] = value;
				throw error;
			}
		};
	}`)
}

func (p *page) freeStorage() { p.run(`localStorage.removeItem("ballast")`) }

// refusedSaves returns each hero's last save that did not fit since fillStorage.
func (p *page) refusedSaves() []saves.Entry {
	return p.heroesIn(ask(p, chromedp.Evaluate[map[string]string]("refused")))
}
