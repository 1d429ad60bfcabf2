package jupyter

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
)

// KernelNames lists the kernels that the server can start, in lower case.
func (c *Client) KernelNames(ctx context.Context) ([]string, error) {
	var model struct {
		Specs map[string]struct{} `json:"kernelspecs"`
	}
	if err := c.call(ctx, http.MethodGet, "api/kernelspecs", nil, nil, &model); err != nil {
		return nil, fmt.Errorf("listing the kernels that Jupyter offers: %w", err)
	}
	return slices.Sorted(maps.Keys(model.Specs)), nil
}
