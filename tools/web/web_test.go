package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

// folderOf makes a temporary folder of files, given their paths and contents.
func folderOf(t *testing.T, contents map[string]string) string {
	t.Helper()
	files := fstest.MapFS{}
	for path, content := range contents {
		files[path] = &fstest.MapFile{Data: []byte(content)}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return folder
}

func read(t *testing.T, folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestABuildHoldsAllThatItsPageAsksFor(t *testing.T) {
	links := regexp.MustCompile(`(?:src=|href=|fetch\()"([^"]*)"`)
	for _, hasIcon := range []bool{true, false} {
		source := map[string]string{"go.mod": "module ponor\n", "main.go": "package main\nfunc main() {}\n"}
		if hasIcon {
			source["assets/art/icon.png"] = "a picture"
		}
		checkout, out := folderOf(t, source), filepath.Join(t.TempDir(), "new", "web")
		if err := build(checkout, out); err != nil {
			t.Fatal(err)
		}

		game, html := read(t, out, gameFile), read(t, out, pageFile)
		if !strings.HasPrefix(game, "\x00asm") || strings.Contains(game, checkout) {
			t.Error("the game is not WebAssembly, or names the folder that it was built in")
		}
		if !strings.Contains(html, fmt.Sprintf(`max="%d"`, len(game))) {
			t.Error("the page does not know the game's size")
		}
		linked := map[string]bool{}
		for _, link := range links.FindAllStringSubmatch(html, -1) {
			name := link[1]
			linked[name] = true
			if name != "data:," && (strings.Contains(name, "/") || read(t, out, name) == "") {
				t.Errorf("%q is not a file beside the page", name)
			}
		}
		if !linked[gameFile] || !linked[runtimeFile] || linked[iconFile] != hasIcon {
			t.Errorf("icon %t: the page links %v", hasIcon, linked)
		}
	}
}

func TestTheHandlerServesTheBuildAlone(t *testing.T) {
	site := handler(folderOf(t, map[string]string{pageFile: "page", gameFile: "game", "diary.txt": "private"}))
	for path, want := range map[string]struct {
		status      int
		contentType string
	}{
		"/":           {http.StatusOK, "text/html"},
		"/ponor.wasm": {http.StatusOK, "application/wasm"},
		"/icon.png":   {http.StatusNotFound, "text/plain"},
		"/diary.txt":  {http.StatusNotFound, "text/plain"},
	} {
		got := httptest.NewRecorder()
		site.ServeHTTP(got, httptest.NewRequest(http.MethodGet, path, http.NoBody))
		if got.Code != want.status || !strings.HasPrefix(got.Header().Get("Content-Type"), want.contentType) {
			t.Errorf("%s: got %d %v, want %v", path, got.Code, got.Header(), want)
		}
	}
}

func TestOnlyLoopbackAddressesParse(t *testing.T) {
	for address, want := range map[string]bool{
		"127.0.0.1:8080": true, "127.0.0.1:0": true, "[::1]:8080": true, "localhost:8080": true,
		":8080": false, "0.0.0.0:8080": false, "[::]:8080": false, "192.0.2.1:8080": false,
		"localhost.invalid:8080": false, "127.0.0.1": false, "127.0.0.1:70000": false, "": false,
	} {
		if _, err := loopback(address); (err == nil) != want {
			t.Errorf("%q: got error %v", address, err)
		}
	}
}
