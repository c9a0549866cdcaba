package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func run(args ...string) (code int, stdout, stderr string) {
	var out, messages strings.Builder
	code = Run(args, &out, &messages)
	return code, out.String(), messages.String()
}

// install writes a world named "karst", and returns the data folder that holds it.
func install(t *testing.T, quest string) string {
	t.Helper()
	data := t.TempDir()
	dir := filepath.Join(data, "worlds", "karst")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "quest.txt"), []byte(quest), 0o600); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEverySubcommandHasHelp(t *testing.T) {
	for _, c := range subcommands {
		name := c.name
		code, stdout, stderr := run(name, "-h")
		if code != 0 || !strings.HasPrefix(stdout, "Usage: ponor "+name) || stderr != "" {
			t.Errorf("%s -h: exit %d, %q, %q", name, code, stdout, stderr)
		}
		if !strings.Contains(usage(), "ponor "+name) {
			t.Errorf("the usage leaves out %s", name)
		}
	}
}

func TestWrongUsageExitsWith2(t *testing.T) {
	for _, line := range []string{"-floor 3", "-demo -floor -1", "-seed x", "bot -floors 0", "frobnicate", "check", "check a b", "check -x ponor", "dump ponor", "dump nowhere hats", "version 2"} {
		if code, stdout, stderr := run(strings.Fields(line)...); code != 2 || stdout != "" || !strings.Contains(stderr, "ponor ") {
			t.Errorf("%q: exit %d, %q, %q", line, code, stdout, stderr)
		}
	}
}

func TestVersion(t *testing.T) {
	if code, stdout, _ := run("version"); code != 0 || !strings.HasPrefix(stdout, "ponor ") {
		t.Errorf("exit %d, %q", code, stdout)
	}
}

func TestCheckFailsOnErrorsAlone(t *testing.T) {
	for _, c := range []struct {
		quest, stdout, stderr string
		code                  int
	}{
		{"", "", "0 errors, 0 warnings", 0},
		{"\n+MAPS", "quest.txt:2: warning: +MAPS ", "0 errors, 1 warning\n", 0},
		{"+ITEMS\n7, Stub", "quest.txt:2: too few columns", "1 error, 0 warnings", 1},
	} {
		code, stdout, stderr := run("check", "karst", "-data", install(t, c.quest))
		if code != c.code || !strings.HasPrefix(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) {
			t.Errorf("%q: exit %d, %q, %q", c.quest, code, stdout, stderr)
		}
	}
}

func TestDump(t *testing.T) {
	data := install(t, `+WORLD
standalone, 1
+ITEMS
0, Prices, 0, 0, 200, 0, 0, 0, 0, 0, 0, 0, 0, 0, ""
9, "Luk & strijela", 14, 1.2, 35, 3.4.1.5.6.6.7.8, 0, 2, -1, 11, 12, 13, 14, 15, "Taut.", twang.wav
+SPELLS
3, Sleet, 0, 1, 0, 0, 101.4, 0, 0, 0, 0, 0, 1.2.7
+TROPHIES
6, Arrow, trophies, 3, 20, 40, 1-2, 25
+TOKENS
4, "I can shoot."`)
	for table, want := range map[string]string{
		"items": `{"id":9,"name":"Luk & strijela","class":14,"picture":1,"extension":2,"price":70,"level":3,"token":4,` +
			`"flags":1,"max_count":5,"trophy_used":6,"trophy_made":6,"count_used":7,"count_made":8,"spell":0,"element":2,` +
			`"defence":-1,"attack":11,"hp":12,"mp":13,"ability_points":14,"find":15,"find_monster":0,"description":"Taut.",` +
			`"sound":"twang.wav","size":{"w":2,"h":3},"stack":1,"two_handed":true}`,
		"spells": `{"id":3,"name":"Sleet","training":750,"element":1,"damage":39,"summon":0,"mp":3,"level":1,` +
			`"all_targets":true,"hero_level":0,"token":4,"flags":0,"max_count":0,"trophy_used":0,"trophy_made":0,` +
			`"count_used":0,"count_made":0,"gravity":1,"effect":2,"weather":7,"shape":"nova"}`,
		"trophies": `{"id":6,"name":"Arrow","sheet":"trophies","cell":3,"stack":20,"gold":40,"monsters":[1,2],"percent":25,"token":0}`,
	} {
		code, stdout, stderr := run("dump", "-data", data, "karst", table)
		if code != 0 || stdout != want+"\n" || !strings.Contains(stderr, `"twang.wav" is missing`) {
			t.Errorf("%s: exit %d, %q\n got %swant %s", table, code, stderr, stdout, want)
		}
	}
}

func TestDumpPrintsNothingOfAFaultyWorld(t *testing.T) {
	code, stdout, stderr := run("dump", "-data", install(t, "+ITEMS\n7, Stub"), "karst", "items")
	if code != 1 || stdout != "" || !strings.Contains(stderr, "quest.txt:2: ") {
		t.Errorf("exit %d, %q, %q", code, stdout, stderr)
	}
}
