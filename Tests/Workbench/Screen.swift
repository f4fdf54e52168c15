import Foundation
import WhirlRendering

/// The real window on an X server of its own, driven as a person would drive it.
package final class Screen: Sendable {
    package let app: Program
    package let folder: Folder
    private let server: Program
    private let environment: [String: String]
    private let window: String

    package init(_ arguments: [String], in folder: Folder? = nil, environment extra: [String: String] = [:])
        async throws
    {
        let server = try Program(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"])
        let number = try await wait(for: "Xvfb") { server.output.hasSuffix("\n") ? server.output.dropLast() : nil }
        let environment = extra.merging(["DISPLAY": ":\(number)"]) { $1 }
        self.folder = try folder ?? Folder()
        let app = try Program([Program.whirl] + arguments, in: self.folder, environment: environment)
        window = try await wait(for: "the window") {
            guard app.isRunning else { throw WaitFailure(description: app.errors) }
            return try await Program(
                ["xdotool", "search", "--onlyvisible", "--pid", "\(app.identifier)"], environment: environment
            )
            .finished().output.split(separator: "\n").first.map(String.init)
        }
        self.server = server
        self.environment = environment
        self.app = app
        try await xdotool("windowmove", window, "0", "0", "windowfocus", window)
    }

    /// The X server gets SIGTERM, not SIGKILL, so that it removes its socket.
    deinit {
        kill(app.identifier, SIGKILL)
        kill(server.identifier, SIGTERM)
        usleep(100_000)
    }

    @discardableResult
    package func xdotool(_ arguments: String...) async throws -> String { try await tool(["xdotool"] + arguments) }

    package func move(to point: CGPoint) async throws {
        try await xdotool("mousemove", "\(Int(point.x))", "\(Int(point.y))")
    }

    package func click(at point: CGPoint) async throws {
        try await move(to: point)
        try await xdotool("click", "1")
    }

    package func press(_ keys: String...) async throws { try await press(keys) }

    package func press(_ keys: [String]) async throws { _ = try await tool(["xdotool", "key"] + keys) }

    package func resize(width: Int, height: Int) async throws {
        try await xdotool("windowsize", window, "\(width)", "\(height)")
    }

    /// Asks the window to close, as a window manager does when its close button is clicked.
    package func close() async throws {
        let script = """
            from Xlib import display, protocol
            server = display.Display()
            window = server.create_resource_object("window", \(window))
            window.send_event(protocol.event.ClientMessage(
                window=window, client_type=server.intern_atom("WM_PROTOCOLS"),
                data=(32, [server.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])))
            server.sync()
            """
        let run = try await Program(["/usr/bin/python3", "-c", script], environment: environment).finished()
        guard run.status == 0 else { throw WaitFailure(description: run.errors) }
    }

    package func title() async throws -> String {
        try await xdotool("getwindowname", window).trimmingCharacters(in: .newlines)
    }

    package func clipboard() async throws -> String { try await tool(["xclip", "-o", "-selection", "clipboard"]) }

    package func picture(of region: CGRect) async throws -> Bitmap {
        let shots = try Folder()
        let crop = "\(Int(region.width))x\(Int(region.height))+\(Int(region.minX))+\(Int(region.minY))"
        _ = try await tool([
            "import", "-silent", "-window", "root", "-crop", crop, "+repage", "PNG24:" + shots.path("shot.png"),
        ])
        return try Bitmap(pngAt: shots.path("shot.png"))
    }

    /// Waits until a region shows a picture.
    package func expect(_ expected: Bitmap, in region: CGRect, _ subject: String) async throws {
        try await wait(for: subject) { try await picture(of: region).resembles(expected) ? true : nil }
    }

    private func tool(_ arguments: [String]) async throws -> String {
        try await Program(arguments, environment: environment).finished().output
    }
}
