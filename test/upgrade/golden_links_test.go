package upgrade

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGoldenLinksOpen(t *testing.T) {
	forEachRelease(t, func(t *testing.T, g goldens) {
		c := g.revive(t, "class.yaml")
		n := c.namespace("class")
		token := n.Token("phys-s1-token")
		c.startOperator(current)
		c.awaitCurrentChart(n, "phys-s1")
		console := c.startConsole(current, n.Name)

		links := func(file string) []string {
			paths := linkPath.FindAllString(string(g.read(t, file)), -1)
			require.NotEmpty(t, paths)
			return paths
		}
		for _, link := range links("student-links.txt") {
			console.assertLeadsToLab(link, token)
			console.awaitStatus(link+"x", http.StatusUnauthorized)
		}
		for _, link := range links("staff-links.txt") {
			_, table := console.signIn(link)
			assert.Equal(t, "/classes/class/phys", table.path)
			assert.Contains(t, table.body, "José Núñez")
		}
	})
}
