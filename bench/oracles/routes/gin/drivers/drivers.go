// Package drivers serves the people who drive.
package drivers

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

// Routes adds the routes to router.
func Routes(router gin.IRouter) {
	router.GET("/", List)
	router.GET("/me", show)

	licence := "/:id/licence"
	router.PUT(licence, saveLicence)
	router.PATCH(licence, saveLicence)
	router.GET(":id/shifts", shifts(7))
}

// List gives every driver.
func List(c *gin.Context) {
	c.JSON(http.StatusOK, []string{})
}

func show(c *gin.Context) {
	c.JSON(http.StatusOK, gin.H{"id": c.GetString("driver")})
}

func saveLicence(c *gin.Context) {
	c.Status(http.StatusNoContent)
}

func shifts(days int) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.JSON(http.StatusOK, gin.H{"days": days})
	}
}
