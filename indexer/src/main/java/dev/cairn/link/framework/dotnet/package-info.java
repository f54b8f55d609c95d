/** ASP.NET Core, and the clients, buses and container that .NET applications use. */
@NullMarked
package dev.cairn.link.framework.dotnet;

import org.jspecify.annotations.NullMarked;
