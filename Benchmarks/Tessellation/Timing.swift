import Foundation

/// The median CPU time, in seconds, of as many runs as fit in a twentieth of a second.
func medianTime(of work: () throws -> Void) rethrows -> Double {
    func now() -> Double {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }
    let deadline: Double = now() + 0.05
    var times: [Double] = []
    repeat {
        let start: Double = now()
        try work()
        times.append(now() - start)
    } while now() < deadline
    return times.median
}

/// Our time and a peer's, each the median of five alternating rounds, so that both meet the same load.
struct Comparison {
    let ours: Double
    let theirs: Double

    var ratio: Double { ours / theirs }

    init(ours work: () throws -> Void, theirs peerTime: () throws -> Double) rethrows {
        let rounds: [(ours: Double, theirs: Double)] = try (0..<5).map { _ in try (medianTime(of: work), peerTime()) }
        ours = rounds.map(\.ours).median
        theirs = rounds.map(\.theirs).median
    }
}

extension [Double] {
    fileprivate var median: Double { sorted()[count / 2] }
}
