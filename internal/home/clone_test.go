//go:build unix

package home_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
)

// shell runs a script in dir, with none of the developer's git configuration.
func shell(t *testing.T, dir, script string) {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = dir
	command.Env = []string{
		"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=t", "GIT_AUTHOR_EMAIL=t@example.edu", "GIT_COMMITTER_NAME=t", "GIT_COMMITTER_EMAIL=t@example.edu",
	}
	output, err := command.CombinedOutput()
	require.NoError(t, err, string(output))
}

// newCourse makes a repository with a tag that is on no branch, a submodule, and files that git converts or ignores.
func newCourse(t *testing.T) string {
	t.Helper()
	origin := localHome(t, files{
		"week1": "stock", "data/a b": "1", "latest": "->week1", "run.bat": "a\n", ".gitattributes": "*.bat eol=crlf\nweek1 filter=mine diff=mine\n", ".gitignore": "*.out\n",
	}).Path
	shell(t, origin, `git init -b main; git add .; git commit -m 'Add week 1'
		git update-index --add --cacheinfo "160000,$(git rev-parse HEAD),library"; git commit -m 'Add the library'
		git checkout --detach; git commit --allow-empty -m Release; git tag -a -m Release v1; git checkout main`)
	return origin
}

// homeWithClone clones the course as a start does, and runs a script in the clone.
func homeWithClone(t *testing.T, origin, script string) home.Home {
	t.Helper()
	h := localHome(t, nil)
	h.Content = "course"
	shell(t, h.Path, "git clone 'file://"+origin+"' course; cd course; "+script)
	return h
}

// solvedCourse is the backup of a home that differs from a new one in the clone's files, history and settings.
func solvedCourse(t *testing.T, origin string) (home.Home, []byte) {
	t.Helper()
	h := homeWithClone(t, origin, `git config user.name Kim; echo solved >week1; git commit -am Solve; git tag mine; git gc
		echo notes >>.git/info/exclude; echo old >result.out`)
	return h, backUp(t, h)
}

func TestAnUntouchedCloneIsReplaced(t *testing.T) {
	t.Parallel()
	origin := newCourse(t)
	source, data := solvedCourse(t, origin)
	for name, script := range map[string]string{
		"fresh":            "",
		"cloned at a tag":  `url=$(git remote get-url origin); cd ..; rm -rf course; git clone --branch v1 "$url" course`,
		"pulled":           `git remote set-url origin "$(git remote get-url origin)"; git fetch; git reset --mixed; git merge origin/main`,
		"opened in Lab":    "mkdir data/.ipynb_checkpoints; echo 1 >data/.ipynb_checkpoints/a",
		"at an old commit": "git checkout HEAD~",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			target := homeWithClone(t, origin, script)
			_, err := restore(t, target, data, false)
			require.NoError(t, err)
			want, _ := contents(t, source)
			have, _ := contents(t, target)
			for _, path := range []string{"course/week1", "course/.git/config", "course/.git/packed-refs", "course/.git/info/exclude"} {
				assert.Equal(t, want[path], have[path], path)
			}
		})
	}
}

func TestWorkInACloneIsOverwrittenOnlyByForce(t *testing.T) {
	t.Parallel()
	const (
		edit   = "echo newer >week1; "
		commit = edit + "git commit -am Work; "
		back   = "git reset --hard origin/main; rm .git/ORIG_HEAD; "
		// forget leaves only the line that the cloning wrote in each reflog.
		forget = `for log in $(find .git/logs -type f); do first=$(head -n 1 "$log"); echo "$first" >"$log"; done; `
	)
	origin := newCourse(t)
	_, data := solvedCourse(t, origin)
	for name, script := range map[string]string{
		"an edit":                  edit,
		"an edit that git ignores": "git update-index --assume-unchanged week1; " + edit,
		"an edit in the index":     edit + "git add week1; printf stock >week1",
		"a new file":               "echo newer >data/notes",
		"an ignored file":          "echo newer >result.out",
		"a file in a submodule":    "echo newer >library/notes",
		"a commit":                 commit,
		"a tag, checked out":       "git checkout --detach; " + commit + "git tag work; " + forget,
		"a tag":                    commit + "git tag work; " + back + forget,
		"a packed tag":             commit + "git tag work; " + back + forget + "git pack-refs; touch -t 209901010000 .git/packed-refs",
		"a packed tag, no reflog":  commit + "git tag work; " + back + "git reflog expire --expire=all --all; git gc",
		"a tag's name":             "git tag mine; git pack-refs; touch -t 209901010000 .git/packed-refs",
		"a branch":                 commit + "git branch work; " + back + forget,
		"a stash":                  edit + "git stash",
		"a reflog":                 commit + back,
		"a setting":                "git config user.name Lee",
		"a list of exclusions":     "echo newer >>.git/info/exclude",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			target := homeWithClone(t, origin, script)
			before, _ := contents(t, target)
			_, err := restore(t, target, data, false)
			require.ErrorIs(t, err, home.ErrConflict)
			assertHolds(t, before, target)

			_, err = restore(t, target, data, true)
			require.NoError(t, err)
			after, _ := contents(t, target)
			assert.Equal(t, "solved\n", after["course/week1"])
		})
	}
}

func TestNothingFromAHomeIsRun(t *testing.T) {
	const settings = `printf '[core]\nfsmonitor = %s\npager = %s\n[filter "mine"]\nclean = %s\n[diff "mine"]\ntextconv = %s\n' "$trap" "$trap" "$trap" "$trap"`
	origin := newCourse(t)
	data := backUp(t, localHome(t, files{"course/week1": "solved"}))
	for name, script := range map[string]string{
		"core.fsmonitor":         `git config core.fsmonitor "$trap"`,
		"a filter":               `git config filter.mine.clean "$trap"; touch -t 200001010000 week1`,
		"an include":             settings + ` >../included; git config include.path ../../included`,
		"hooks":                  `mkdir -p .git/hooks; for hook in post-index-change reference-transaction; do cp "$trap" .git/hooks/$hook; done`,
		"a submodule's settings": `git clone . library; ` + settings + ` >>library/.git/config`,
		"the user's settings":    `mkdir -p ../.config/git; ` + settings + ` | tee ../.gitconfig >../.config/git/config`,
		"git on PATH":            `mkdir ../bin; cp "$trap" ../bin/git; cp "$trap" ../git`,
		"Python's modules":       `for module in json clone sitecustomize usercustomize; do echo "import os; os.system('$trap')" >../$module.py; done`,
	} {
		t.Run(name, func(t *testing.T) {
			trap := filepath.Join(t.TempDir(), "trap")
			require.NoError(t, os.WriteFile(trap, []byte("#!/bin/sh\n: >'"+trap+".ran'\n"), 0o755))
			target := homeWithClone(t, origin, "trap='"+trap+"'; "+script)
			t.Chdir(target.Path)
			t.Setenv("HOME", target.Path)
			t.Setenv("XDG_CONFIG_HOME", target.Path+"/.config")
			t.Setenv("PYTHONPATH", target.Path)
			t.Setenv("PATH", target.Path+"/bin:.:"+os.Getenv("PATH"))

			backUp(t, target)
			_, err := restore(t, target, data, true)
			require.NoError(t, err)
			assert.NoFileExists(t, trap+".ran")
		})
	}
}
