extension Playground {
    /// Plays a scene in the whole window, with the frame-rate panel open and the input that `whirl bench` gives.
    /// - Returns: the seconds that each frame took until it was presented. The frames are paced, but without vsync.
    package func measureFrames(ofScene index: Int, count: Int) -> [Double] {
        model.usesVSync = false
        if !model.panels.contains(.frameRate) { model.perform(.open(.frameRate)) }
        model.select(index)
        var input = AutomaticInput()
        var pacer = FramePacer()
        return (0..<count).compactMap { _ in
            guard let session: PlaybackSession = model.session else { return nil }
            for event in input.next(for: session.player) { session.player.record(event, at: session.player.time) }
            let start: ContinuousClock.Instant = .now
            drawFrame(after: window.nextEvents(timeout: 0))
            defer { pacer.wait(rate: BenchmarkDriver.framesPerSecond) }
            return (.now - start) / .seconds(1)
        }
    }
}
