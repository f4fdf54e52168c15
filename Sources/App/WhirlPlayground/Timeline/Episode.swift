/// A stretch of time in which animations follow one another with no long pause. The timeline shows one at a time.
struct Episode: Equatable {
    /// In seconds. It is longer than the clock runs on after a scene has come to rest.
    private static let pause: Double = 0.6
    private static let longestPage: Double = 8

    private let start: Double
    private var end: Double
    /// Whether an animation in it has no end.
    private var isEndless: Bool

    /// - Parameter groups: in the order in which they began.
    static func all(of groups: [AnimationGroup]) -> [Episode] {
        groups.reduce(into: []) { episodes, group in
            // Two cycles show what an endless animation does.
            let end: Double =
                group.end.isFinite ? group.end : min(group.grip + group.period, group.trigger + longestPage)
            if let last: Episode = episodes.last, group.trigger <= last.end + pause {
                episodes[episodes.count - 1].end = max(last.end, end)
                episodes[episodes.count - 1].isEndless = last.isEndless || !group.end.isFinite
            } else {
                episodes.append(
                    Episode(start: group.trigger, end: max(end, group.trigger), isEndless: !group.end.isFinite))
            }
        }
    }

    /// What to show at a time: the latest episode, or one that is about to begin. A long one is shown a page at a time.
    static func range(at time: Double, among episodes: [Episode]) -> ClosedRange<Double> {
        let idle = Episode(start: 0, end: 3, isEndless: true)
        let episode: Episode = episodes.last { $0.start - PlaybackLoop.lead <= time } ?? episodes.first ?? idle
        let start: Double = max(0, episode.start - PlaybackLoop.lead)
        // Whole half seconds keep the scale still while an end is tuned.
        let length: Double = min(((episode.end + pause - start) * 2).rounded(.up) / 2, longestPage)
        let page: Double = (max(0, (episode.isEndless ? time : min(time, episode.end)) - start) / length).rounded(.down)
        return start + page * length...start + (page + 1) * length
    }
}
